#!/usr/bin/env node
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isNewEnough, runOnNode24 } from './node-24.js';

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

if (isNewEnough) {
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
} else {
  runOnNode24([file('gain.js'), ...process.argv.slice(2)]);
}
