import { once } from 'node:events';
import type { Command } from 'commander';
import { destination } from 'pino';
import { buildApp } from '../build-app.ts';
import { openProduct } from '../composition/open-product.ts';
import { readConfig } from '../config/read-config.ts';
import { jobs } from '../jobs/index.ts';
import { runJobs } from '../jobs/run-jobs.ts';
import { createLog } from '../log.ts';
import { ownerNotice } from './staff.ts';

async function serve({ dev = false }) {
  const config = readConfig(process.env);
  const log = createLog(config.logLevel, destination(1));
  const product = await openProduct(config, { log });
  const { ports } = product;
  const { app } = await buildApp(product, log, dev);
  const address = new URL(await app.listen({ port: config.port, host: config.host }));
  ports.deployment.baseUrl = config.baseUrl ?? `http://localhost:${address.port}`;
  const stopJobs = runJobs(ports, jobs);
  console.log(
    [
      `G.A.I.N. is running in ${config.mode} mode at ${ports.deployment.baseUrl}`,
      ...(await ownerNotice(ports)),
    ].join('\n'),
  );

  await Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  await Promise.all([app.close(), stopJobs()]);
  await product.close();
}

export function serveCommand(gain: Command) {
  gain
    .command('serve')
    .description('run the site')
    .option('--dev', 'reload pages as their source changes (in a checkout)')
    .action(serve);
}
