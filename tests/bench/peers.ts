import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../support/server.ts';
import { run } from './load.ts';

const PACKAGES = ['next@16', 'react@19', 'react-dom@19', 'html-react-parser@5', 'lighthouse@13'];

/** What the site is compared with lives in a cache folder, not among the product's dependencies. */
export async function peerFolder() {
  const folder = join(homedir(), '.cache/gain/bench');
  if (!existsSync(join(folder, 'package-lock.json'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    await run('npm', ['install', '--ignore-scripts', ...PACKAGES], { cwd: folder });
  }
  return folder;
}

const quiet = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' };

async function serve(t, args, cwd) {
  const PORT = String(await freePort());
  const child = spawn(process.execPath, args, { cwd, env: { ...quiet, PORT }, stdio: 'ignore' });
  t.teardown(() => child.kill());
  const url = `http://127.0.0.1:${PORT}`;
  for (let tries = 0; tries < 100; tries++) {
    if (await fetch(url).catch(() => null)) return { url, pid: child.pid };
    await sleep(200);
  }
  throw new Error(`${args[0]} did not start.`);
}

export const startBare = (t, pageFile) =>
  serve(t, ['bare-server.ts', pageFile], import.meta.dirname);

/** Next.js in production, rendering this markup for each request. The markup is parsed only once. */
export async function startNext(t, markup) {
  const cwd = await peerFolder();
  mkdirSync(join(cwd, 'app'), { recursive: true });
  writeFileSync(
    join(cwd, 'app/layout.js'),
    'export default ({ children }) => <html lang="en"><body>{children}</body></html>;',
  );
  writeFileSync(
    join(cwd, 'app/page.js'),
    `import parse from 'html-react-parser';
const tree = parse(${JSON.stringify(markup)});
export const dynamic = 'force-dynamic';
export default () => tree;`,
  );
  const next = 'node_modules/next/dist/bin/next';
  await run(process.execPath, [next, 'build'], { cwd, env: quiet });
  return serve(t, [next, 'start', '--hostname', '127.0.0.1'], cwd);
}
