import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openAsBlob, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PAYLOAD_TYPE } from '../../web/app/payload.ts';
import { scratchFolder, startProduct } from '../support/product.ts';
import { AS_SHIPPED, gain, spawnServer } from '../support/server.ts';
import { sessionCookie } from '../support/site.ts';
import { stripeDouble } from '../support/stripe-double/index.ts';
import { report } from './load.ts';
import { memberList } from './member-list.ts';

const account = { email: 'steady@example.org', password: 'a benchmark password' };

function peakMb(pid) {
  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return Math.round(Number(peak?.[1] ?? 0) / 1024);
}

const cpuSeconds = (pid) => {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
};

/** The built server, with one member of staff, one account, and one subscriber at the double. */
async function busySite(t) {
  const stripe = stripeDouble();
  const listening = await stripe.listen();
  t.teardown(() => listening.close());
  const site = await startProduct(t, { onDisk: true, clock: Date });
  const { token } = await site.signedIn({ role: 'staff' });
  const [[name, value]] = Object.entries(await sessionCookie(site.product, token));
  const env = { DATA_DIR: site.product.config.dataDir, ...listening.env };
  const customer = stripe.addCustomer().id;
  const subscription = stripe.subscribeElsewhere(customer).id;
  const subscriber = join(scratchFolder(t), 'subscriber.csv');
  writeFileSync(subscriber, `email,tier,id\nsubscriber@example.org,individual,${customer}`);
  await gain(['import', 'members', subscriber], env);

  const server = await spawnServer(env, AS_SHIPPED);
  t.teardown(() => server.stop());
  async function post(path, body, headers = {}) {
    const response = await fetch(`${server.url}${path}`, { method: 'POST', body, headers });
    await response.arrayBuffer();
    return response.status;
  }
  await post('/auth/v1/signup', JSON.stringify(account));
  stripe.webhooks.sendTo(({ body, signature }) =>
    post('/webhooks/stripe', body, {
      'stripe-signature': signature,
      'content-type': 'application/json',
    }),
  );
  let turn = 0;
  const calls = {
    'sign-ins': async () => [
      await post('/auth/v1/token?grant_type=password', JSON.stringify(account)),
    ],
    webhooks() {
      (turn++ % 2 ? stripe.undoCancel : stripe.cancelInPortal)(subscription);
      return stripe.webhooks.deliver();
    },
  };
  return { server, calls, cookie: `${name}=${encodeURIComponent(value)}`, ports: site.ports };
}

/** Repeats a call until the work is over, and counts its answers. */
async function keepCalling(call, work) {
  const seen = { sent: 0, failed: 0, slowest: 0 };
  for (let over = false; !over;) {
    const started = performance.now();
    const statuses = await call().catch(() => [0]);
    seen.slowest = Math.max(seen.slowest, Math.round(performance.now() - started));
    seen.sent += statuses.length;
    seen.failed += statuses.filter((status) => status < 200 || status > 299).length;
    over = await Promise.race([work.then(() => true), sleep(400, false)]);
  }
  return seen;
}

/** Upload, preview, confirm and wait, as a browser does. */
async function inBrowser({ server, cookie }, file) {
  const headers = { cookie, accept: PAYLOAD_TYPE };
  const ask = async (path, body?) =>
    (
      await fetch(`${server.url}${path}`, { headers, ...(body && { method: 'POST', body }) })
    ).json();
  const steps = new Set();
  async function waitAt(path) {
    for (;;) {
      const { props, meta } = await ask(path);
      if (!meta.next) return;
      steps.add(`${props.list.stage} ${props.list.bytesRead}`);
      await sleep(250);
    }
  }
  const before = cpuSeconds(server.pid);
  const upload = new FormData();
  upload.set('file', await openAsBlob(file), 'members.csv');
  const { redirect: path } = await ask('/admin/import', upload);
  await waitAt(path);
  await ask(path, new URLSearchParams({ _form: 'confirm' }));
  await waitAt(path);
  return { steps: steps.size, memory: peakMb(server.pid), cpu: cpuSeconds(server.pid) - before };
}

async function byCommand({ server }, file) {
  const command = spawn(process.execPath, [AS_SHIPPED, 'import', 'members', file], {
    cwd: import.meta.dirname,
    env: server.env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const used = { steps: 0, memory: 0, cpu: 0 };
  command.stderr.on('data', () => used.steps++);
  const watch = setInterval(() => {
    used.memory = Math.max(used.memory, peakMb(command.pid));
    used.cpu = cpuSeconds(command.pid);
  }, 100);
  await once(command, 'exit');
  clearInterval(watch);
  return used;
}

export const importers = { 'in the browser': inBrowser, 'by command': byCommand };

export async function importUnderLoad(t, way, count) {
  const site = await busySite(t);
  const file = memberList(t, count, Date.now());
  const started = performance.now();
  const work = importers[way](site, file).then((used) => ({
    ...used,
    seconds: (performance.now() - started) / 1000,
  }));
  const answers = await Promise.all(
    Object.values(site.calls).map((call) => keepCalling(call, work)),
  );
  const { seconds, cpu, memory, steps } = await work;
  const [{ tally, importedAt }] = (await site.ports.imports.list(1)).items;
  if (!importedAt || tally.created !== count) throw new Error(`The import ${way} did not finish.`);
  report(
    `Import of ${count.toLocaleString('en-US')} people ${way}`,
    `${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of CPU), peak ${memory} MB, ${steps} steps of progress`,
    'under 30 s and 300 MB',
    seconds < 30 && memory < 300,
  );
  for (const [at, name] of Object.keys(site.calls).entries()) {
    const { sent, failed, slowest } = answers[at];
    report(
      `Meanwhile, ${name}`,
      `${failed} of ${sent} failed, slowest ${slowest} ms`,
      'none fails',
      sent > 0 && failed === 0,
    );
  }
}
