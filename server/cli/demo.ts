import type { Command } from 'commander';
import { openProduct } from '../composition/open-product.ts';
import { readConfig } from '../config/read-config.ts';
import { fillDemo, travelingClock } from '../demo/fill-demo.ts';
import { requireOfflineSettings } from '../demo/isolation.ts';
import { createLog } from '../log.ts';

async function demo() {
  const config = readConfig(process.env);
  requireOfflineSettings(config);
  console.log('This can take 20 seconds. A running site pauses until it is done.');
  const clock = travelingClock();
  const product = await openProduct(config, { log: createLog('warn', process.stderr), clock });
  const filled = await fillDemo(product, clock).finally(() => product.close());
  if (!filled) return console.log('This site already has the demo data. Nothing was changed.');
  console.log(`The practice site in ${config.dataDir} now has a fictional year of activity.

Sign in at ${product.deployment.baseUrl}/auth
  as a member:                   ${filled.member}
  as an organization’s manager:  ${filled.manager}
  with the password:             ${filled.password}

For the back office, open the owner link that the site prints when it starts.`);
}

export function demoCommand(gain: Command) {
  gain
    .command('demo')
    .description('fill a practice site with a fictional year of activity')
    .action(demo);
}
