import { join } from 'node:path';
import { chromium } from 'playwright';
import { proofPath } from '../../domain/certificates/proof-link.ts';
import { resultPath } from '../../domain/readiness/readiness.ts';
import { findBrowser } from '../support/find-browser.ts';
import { scratchFolder, startProduct } from '../support/product.ts';
import { AS_SHIPPED, freePort, gain, spawnServer } from '../support/server.ts';
import { median, report } from './load.ts';
import { peerFolder } from './peers.ts';

const RUNS = 3;
const OTHERS = ['accessibility', 'best-practices', 'seo'];

/** Lighthouse on one browser, which would otherwise still be starting while a page is timed. */
async function startLighthouse(t) {
  const { default: audit } = await import(
    join(await peerFolder(), 'node_modules/lighthouse/core/index.js')
  );
  // A whole Chromium draws its own window too, on the cores that the page is timed on.
  const executablePath = findBrowser(['chromium-headless-shell']);
  if (!executablePath) throw new Error('Install chromium-headless-shell, or set CHROMIUM_PATH.');
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', `--remote-debugging-port=${port}`],
  });
  t.teardown(() => browser.close());
  // Each run clears the browser's cache, so each is a first visit.
  return (url, onlyCategories, skipAudits?) => audit(url, { port, onlyCategories, skipAudits });
}

/** The demo, since an empty site has no pictures, news or lessons to load. */
async function demoSite(t) {
  const DATA_DIR = scratchFolder(t);
  await gain(['demo'], { DATA_DIR });
  const { ports, product } = await startProduct(t, { onDisk: true, env: { DATA_DIR } });
  const [{ id }] = await ports.readiness.latest();
  const certificates = product.db().selectFrom('certificates').select('code');
  const { code } = await certificates.where('status', '=', 'valid').executeTakeFirst();
  const server = await spawnServer({ DATA_DIR }, AS_SHIPPED);
  t.teardown(() => server.stop());
  const paths = ['/library', '/certificates', '/auth/forgot'];
  const unlisted = [...paths, proofPath(ports, code), resultPath(ports, id)];
  return { url: server.url, unlisted: unlisted.map((path) => server.url + String(path)) };
}

const kindOf = (url) => new URL(url).pathname.replace(/^(\/[^/]+)\/.+/, '$1/…');

/** The sitemap's first page of each kind, the sign-in page, and the bootcamp's free lesson. */
async function publicPages({ url }) {
  const read = async (path) => (await fetch(url + path)).text();
  const listed = (await read('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g);
  const [lesson] = /(?<=href=")[^"]*\/lessons\/[^"]+/.exec(await read('/programs/bootcamp'));
  const kinds = Map.groupBy([...listed, `${url}/auth`, url + lesson], kindOf);
  return [...kinds.values()].map(([first]) => first);
}

const score = ({ lhr }, category) => Math.round(lhr.categories[category].score * 100);

export async function lighthouse(t) {
  const site = await demoSite(t);
  const audit = await startLighthouse(t);
  for (const url of [...(await publicPages(site)), ...site.unlisted]) {
    // These have no description, and ask search engines to stay away.
    const skipped = site.unlisted.includes(url) ? ['is-crawlable', 'meta-description'] : [];
    const runs = [await audit(url, ['performance', ...OTHERS], skipped)];
    while (runs.length < RUNS) runs.push(await audit(url, ['performance']));
    const others = OTHERS.map((category) => score(runs[0], category));
    const speeds = runs.map((run) => score(run, 'performance'));
    const shift = Math.max(
      ...runs.map(({ lhr }) => lhr.audits['cumulative-layout-shift'].numericValue),
    );
    report(
      `Lighthouse, mobile, \`${kindOf(url)}\``,
      `${median(speeds)} (${speeds.join(', ')}), ${others.join(', ')}; shift ${Number(shift.toFixed(4))}`,
      '98, 100, 100, 100; shift 0',
      median(speeds) >= 98 && others.every((other) => other === 100) && shift === 0,
    );
  }
}
