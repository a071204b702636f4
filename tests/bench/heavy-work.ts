import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { startSession } from '../../domain/accounts/start-session.ts';
import { DAY } from '../../domain/shared/time.ts';
import { PAYLOAD_TYPE } from '../../web/app/payload.ts';
import { scratchFolder } from '../support/product.ts';
import { graduate } from '../support/programs.ts';
import { benchSite, cookieOf } from './bench-site.ts';
import { ask, cpuMs, load, median, report, residentMb } from './load.ts';

const CERTIFICATES = 30;

// Node accepts one connection in each turn of its event loop. If wrk's first 32 ask at once, the
// last one's wait is the slowest answer of any run, with or without certificates.
const CONNECT_FIRST = `local asked = 0
function delay() asked = asked + 1; return asked <= 32 and 100 or 0 end`;

export async function certificates(t) {
  const { url, pid, prepared } = await benchSite(t, async (site) => {
    site.clock.advance(-90 * DAY);
    const { code, person } = await graduate(site);
    site.clock.set(Date.now());
    const token = await startSession(site.ports, person.id, 'browser');
    return { path: `/account/certificates/${code}/pdf`, cookie: await cookieOf(site, { token }) };
  });
  const fetchAll = () =>
    Promise.all(
      Array.from({ length: CERTIFICATES }, () => ask(url + prepared.path, prepared.cookie)),
    );
  const script = join(scratchFolder(t), 'connect-first.lua');
  writeFileSync(script, CONNECT_FIRST);
  const pages = () => load(url, { headers: { 'accept-encoding': 'br' }, script });
  await Promise.all([pages(), fetchAll()]);

  const [quiet, busy, costs] = [[], [], []];
  for (let round = 0; round < 7; round++) {
    quiet.push((await pages()).p99);
    busy.push((await Promise.all([pages(), sleep(300).then(fetchAll)]))[0].slowest);
    const before = cpuMs(pid);
    await fetchAll();
    costs.push((cpuMs(pid) - before) / CERTIFICATES);
  }
  const ratio = median(busy) / median(quiet);
  report(
    `Slowest page while ${CERTIFICATES} certificates are fetched`,
    `${ratio.toFixed(1)} (${median(busy)} and ${median(quiet)} ms)`,
    'at most 5 times its quiet p99',
    ratio <= 5,
  );
  const cost = median(costs);
  report('A certificate’s PDF', `${cost.toFixed(0)} ms of CPU`, 'at most 100 ms', cost <= 100);
}

/** Noise, since a flat color would compress to nothing. No two are alike, so none is skipped as known. */
function photo(shade) {
  const noise = { type: 'gaussian', mean: 100 + shade, sigma: 12 };
  const create = { width: 4000, height: 3000, channels: 3, background: 'gray', noise };
  return sharp({ create }).jpeg({ quality: 90 }).toBuffer();
}

export async function photos(t) {
  const { url, pid, prepared } = await benchSite(t, async (site) =>
    cookieOf(site, await site.signedIn({ role: 'staff' })),
  );
  const files = [];
  while (files.length < 20) files.push(await photo(files.length));
  async function upload(bytes) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ _form: 'preview', 'text.addAlt': 'A photo' }))
      body.set(name, value);
    body.set('text.file', new File([bytes], 'IMG.JPG'));
    const headers = { ...prepared, accept: PAYLOAD_TYPE };
    const answer = await fetch(`${url}/admin/writing`, { method: 'POST', headers, body });
    if (!(await answer.text()).includes('/pictures/')) throw new Error('A photo was refused.');
  }

  const before = residentMb(pid);
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, residentMb(pid))), 20);
  const after = [];
  // The second ten tell memory that is used again from memory that is lost.
  while (files.length > 0) {
    await Promise.all(files.splice(0, 10).map(upload));
    await sleep(15_000);
    after.push(residentMb(pid));
  }
  clearInterval(watch);
  report(
    'Ten 12-megapixel photos at once, twice',
    `${before} MB before, ${peak} MB at the peak, ${after.join(' and ')} MB after each ten`,
    'under 500 MB, which comes back to within 25 MB',
    peak < 500 && after[1] - before < 25,
  );
}
