import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { benchSite } from './bench-site.ts';
import { load, median, report, residentMb } from './load.ts';

const account = { email: 'burst@example.org', password: 'a benchmark password' };

export async function signInBurst(t) {
  const site = await benchSite(t);
  // Not fetch, a hundred of which take as much of the processor as the server's answers do.
  async function call(path, body) {
    const sent = request(`${site.url}/auth/v1/${path}`, { method: 'POST' });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(answer);
  }
  const accounts = Array.from({ length: 100 }, (_, n) => ({
    ...account,
    email: `burst${n}@example.org`,
  }));
  await Promise.all(
    accounts.map((one) =>
      call('signup', { ...one, data: { first_name: 'Test', last_name: 'Person' } }),
    ),
  );

  const p99 = async () =>
    (await load(site.url, { headers: { 'accept-encoding': 'br' }, seconds: 4 })).p99;
  await p99();
  const before = residentMb(site.pid);
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, residentMb(site.pid))), 100);
  const [quiet, busy] = [[], []];
  for (let round = 0; round < 3; round++) {
    quiet.push(await p99());
    const [during] = await Promise.all([
      p99(),
      ...accounts.map((one) => call('token?grant_type=password', one)),
    ]);
    busy.push(during);
  }
  clearInterval(watch);
  const ratio = median(busy) / median(quiet);
  report(
    'Public page p99 during 100 sign-ins',
    `${ratio.toFixed(1)} (${median(busy)} and ${median(quiet)} ms); memory ${before} MB, peak ${peak} MB`,
    'at most 3 times the quiet figure',
    ratio <= 3,
  );
}
