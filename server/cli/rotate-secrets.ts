import type { Command } from 'commander';
import { renewSecrets } from '../../domain/accounts/renew-secrets.ts';
import { existingSite } from '../composition/maintenance.ts';
import { readConfig } from '../config/read-config.ts';
import { withProduct } from './with-product.ts';

// Each step leaves a site that works, so after a crash the command is simply run again.
async function rotateSecrets({ retire = false }) {
  const config = readConfig(process.env);
  const folder = existingSite(config);
  // A running server lacks the new key, and would lock out everyone who has two-step sign-in.
  const release = folder.claim();
  // Migrates first, so that the backup taken before it still opens in the older release.
  await withProduct(async () => {});
  folder.keys.addKey();
  await withProduct(({ ports }) => renewSecrets(ports, { endLinks: retire }));
  if (retire) folder.keys.retireOlderKeys();
  release();

  console.log('The site has a new key, and everyone is signed out.');
  console.log(
    retire
      ? 'The older keys are gone, and no link that was already mailed works.'
      : 'Links that were already mailed still work. If a key has leaked, run this again with --retire.',
  );
  if (config.mode === 'practice') console.log('The next start prints the outbox’s new link.');
}

export function rotateSecretsCommand(gain: Command) {
  gain
    .command('rotate-secrets')
    .description('give the site a new key and sign everyone out, while it is stopped')
    .option('--retire', 'also delete the older keys, which ends every link already mailed')
    .action(rotateSecrets);
}
