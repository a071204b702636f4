import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { OperatorError } from '../../domain/shared/operator-error.ts';
import { existingSite, maintenance } from '../composition/maintenance.ts';
import { readConfig } from '../config/read-config.ts';

async function backUp(file: string, { force = false }) {
  const folder = existingSite(readConfig(process.env));
  if (!existsSync(dirname(file))) throw new OperatorError(`There is no folder ${dirname(file)}.`);
  if (!force && statSync(file, { throwIfNoEntry: false })?.size) {
    throw new OperatorError(`${file} exists. Choose another name, or add --force to replace it.`);
  }
  await folder.backUp(file);
  console.log(
    `Backed up to ${file}. It holds personal data and the site's keys, so keep it private.`,
  );
}

async function restore(file: string, { force = false }) {
  const folder = maintenance(readConfig(process.env));
  const { createdAt, aside } = await folder.restore(file, force);
  console.log(`Restored the site as it was at ${createdAt}.`);
  if (aside) console.log(`The site it replaced is kept in ${aside}.`);
  if (!folder.keys.opens())
    console.log('Before you start it, add to MASTER_KEY the key that the site had at that time.');
}

export function backupCommands(gain: Command) {
  gain
    .command('backup')
    .description('copy the database, uploads and secrets into one file, even while the site runs')
    .argument('<file>')
    .option('--force', 'replace the file if it exists')
    .action(backUp);
  gain
    .command('restore')
    .description('verify a backup and put it in the data folder')
    .argument('<file>')
    .option('--force', 'replace the site that is there, keeping a copy of it')
    .action(restore);
}
