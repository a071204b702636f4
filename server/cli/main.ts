import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { OperatorError } from '../config/operator-error.ts';
import { memberCommands } from './members.ts';
import { serveCommand } from './serve.ts';
import { staffCommand } from './staff.ts';

if (existsSync('.env')) process.loadEnvFile();

const gain = new Command('gain').description('Runs and looks after a G.A.I.N. site.');
for (const add of [serveCommand, staffCommand, memberCommands]) add(gain);

try {
  await gain.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
