import { join } from 'node:path';
import { chromium } from 'playwright';
import { findBrowser } from '../support/find-browser.ts';
import { freePort } from '../support/server.ts';
import { benchSite } from './bench-site.ts';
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
  return (url, onlyCategories) => audit(url, { port, onlyCategories });
}

async function publicPages({ url }) {
  const listed = (await (await fetch(`${url}/sitemap.xml`)).text()).match(/(?<=<loc>)[^<]+/g);
  const events = listed.filter((page) => page.includes('/events/'));
  return [
    ...listed.filter((page) => !events.includes(page)),
    new URL('/auth', listed[0]).href,
    events.at(-1),
  ];
}

const score = ({ lhr }, category) => Math.round(lhr.categories[category].score * 100);

export async function lighthouse(t) {
  const pages = await publicPages(await benchSite(t));
  const audit = await startLighthouse(t);
  for (const url of pages) {
    const quality = await audit(url, OTHERS);
    const others = OTHERS.map((category) => score(quality, category));
    const speeds = [];
    let shift = 0;
    for (let run = 0; run < RUNS; run++) {
      const timed = await audit(url, ['performance']);
      speeds.push(score(timed, 'performance'));
      shift = Math.max(shift, timed.lhr.audits['cumulative-layout-shift'].numericValue);
    }
    report(
      `Lighthouse, mobile, \`${new URL(url).pathname.replace(/events\/.+/, 'events/:id')}\``,
      `${median(speeds)} (${speeds.join(', ')}), ${others.join(', ')}; shift ${Number(shift.toFixed(4))}`,
      '98, 100, 100, 100; shift 0',
      median(speeds) >= 98 && others.every((other) => other === 100) && shift === 0,
    );
  }
}
