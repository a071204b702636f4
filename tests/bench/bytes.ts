import { join } from 'node:path';
import { openBrowser } from '../support/browser.ts';
import { findBrowser } from '../support/find-browser.ts';
import { firstVisit } from '../support/first-visit.ts';
import { benchSite } from './bench-site.ts';
import { report, run } from './load.ts';
import { peerFolder } from './peers.ts';

export async function bytes(t) {
  const { total, scripts } = await firstVisit(await openBrowser(t, (await benchSite(t)).url), '/');
  const kb = (count) => (count / 1000).toFixed(1);
  report(
    'First visit to `/`',
    `${kb(total)} KB, of which JavaScript ${kb(scripts)} KB`,
    'at most 170 and 110 KB',
    total <= 170_000 && scripts <= 110_000,
  );
}

export async function lighthouse(t) {
  const site = await benchSite(t);
  const cli = join(await peerFolder(), 'node_modules/lighthouse/cli/index.js');
  const flags = `--headless --disable-gpu --disable-quic${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`;
  const listed = (await (await fetch(`${site.url}/sitemap.xml`)).text()).match(/(?<=<loc>)[^<]+/g);
  const pages = [
    ...listed.filter((url) => !url.includes('/events/')),
    new URL('/auth', listed[0]).href,
    listed.at(-1),
  ];
  for (const url of pages) {
    const { stdout } = await run(
      process.execPath,
      [
        cli,
        url,
        '--output=json',
        '--quiet',
        '--no-enable-error-reporting',
        '--only-categories=performance,accessibility,best-practices,seo',
        `--chrome-flags=${flags}`,
      ],
      { env: { ...process.env, CHROME_PATH: findBrowser() }, maxBuffer: 2 ** 28 },
    );
    const { categories, audits } = JSON.parse(stdout);
    const [speed, ...others] = ['performance', 'accessibility', 'best-practices', 'seo'].map(
      (name) => Math.round(categories[name].score * 100),
    );
    const shift = audits['cumulative-layout-shift'].numericValue;
    report(
      `Lighthouse, mobile, \`${new URL(url).pathname.replace(/events\/.+/, 'events/:id')}\``,
      `${[speed, ...others].join(', ')}; shift ${Number(shift.toFixed(4))}`,
      '98, 100, 100, 100; shift 0',
      speed >= 98 && others.every((score) => score === 100) && shift === 0,
    );
  }
}
