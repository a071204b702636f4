// Runs the named benchmarks, or all of them. See docs/performance.md.
import { cpus } from 'node:os';
import { withTeardown } from '../support/script.ts';
import { run } from './load.ts';
import { bytes, lighthouse } from './page-quality.ts';
import { signInBurst } from './sign-in-burst.ts';
import { throughput } from './throughput.ts';

const benchmarks = { throughput, burst: signInBurst, bytes, lighthouse };

await run('which', ['wrk']).catch(() => {
  console.error(
    'The benchmarks need the load generator wrk. Install it with your package manager.',
  );
  process.exit(1);
});
await run(process.execPath, ['scripts/build.ts']);

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| Work | Measured | Target | |\n|---|---|---|---|');
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks))
  await withTeardown(benchmarks[name]);
