import { startSite } from '../support/site.ts';
import { routeOf, wholeTour } from '../support/tour.ts';
import { addAnswers } from './answers.ts';
import { fill } from './fill.ts';
import { median, report } from './load.ts';

const SIZES = [1000, 100_000];
const ROUNDS = 41;

async function siteOf(t, people) {
  const site = await startSite(t, { onDisk: true });
  await fill(t, site, people);
  await addAnswers(site);
  const stops = (await wholeTour(site))
    .filter(({ url, download }) => !download && !url.startsWith('/admin'))
    .map(({ url, as }) => ({ url, as: as ?? site.visitor() }));
  return { site, stops };
}

async function timed({ url, as }) {
  const started = performance.now();
  await as.get(url);
  return performance.now() - started;
}

/** Every toured page outside the back office, on a small and a large site in turn. */
export async function manyPeople(t) {
  const [small, large] = [await siteOf(t, SIZES[0]), await siteOf(t, SIZES[1])];
  const pages = [];
  for (const [place, stop] of small.stops.entries()) {
    const [few, many] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      few.push(await timed(stop));
      many.push(await timed(large.stops[place]));
    }
    const { path } = routeOf(small.site, 'GET', stop.url);
    pages.push({ path, few: median(few), many: median(many), ratio: median(many) / median(few) });
  }
  const ranked = pages.toSorted((a, b) => b.ratio - a.ratio);
  for (const { path, few, many, ratio } of ranked.filter(
    (page, place) => place === 0 || page.ratio > 1.2,
  )) {
    report(
      `Worst of ${pages.length} pages outside the back office with 100,000 people (\`${String(path)}\`)`,
      `${ratio.toFixed(2)} (${many.toFixed(1)} and ${few.toFixed(1)} ms)`,
      'at most 1.2 times its time with 1,000',
      ratio <= 1.2,
    );
  }
}
