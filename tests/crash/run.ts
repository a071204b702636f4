// node tests/crash/run.ts [KILLS] [SEED]
import { withTeardown } from '../support/script.ts';
import { crashRun } from './crash-run.ts';

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
const { faults, ...counts } = await withTeardown((t) => crashRun(t, { kills, seed }));
console.log({ kills, seed, ...counts });
console.log(faults.join('\n') || 'Nothing was lost, counted twice or oversold.');
process.exitCode = faults.length > 0 ? 1 : 0;
