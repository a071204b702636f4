#!/usr/bin/env node
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isNewEnough, runOnNode24 } from './node-24.js';

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

// Left alone, Node sizes its heap by the machine, and a big one lets the site hold twice the memory.
const FLAGS = ['--max-semi-space-size=8', '--heap-growing-percent=15'];
// The same goes for glibc, which would keep the large blocks that one large file needed.
const env = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072', ...process.env };
const again = [...FLAGS, file('gain.js'), ...process.argv.slice(2)];

if (!isNewEnough) {
  runOnNode24(again, env);
} else if (process.execve && !process.execArgv.includes(FLAGS[0])) {
  process.execve(process.execPath, [process.execPath, ...process.execArgv, ...again], env);
} else {
  process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  process.channel?.unref();

  // Only a checkout has the build script. A process of its own keeps the bundler out of the site's memory.
  const build = file('../scripts/build.ts');
  if (
    existsSync(build) &&
    spawnSync(process.execPath, [build], { stdio: ['ignore', 2, 2] }).status !== 0
  ) {
    process.exit(1);
  }
  await import('../dist/server/main.js');
}
