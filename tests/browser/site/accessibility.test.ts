import t from 'tap';
import { hydrated, openBrowser, violations } from '../../support/browser.ts';
import { startSite } from '../../support/site.ts';
import { routeOf, wholeTour } from '../../support/tour.ts';

t.setTimeout(1_800_000);

// 320 px is also what a 640 px window shows at 200% zoom, and a 1280 px one at 400%.
const NARROW = { width: 320, height: 640 };
const WIDE = { width: 1280, height: 800 };

const spillsSideways = () =>
  document.documentElement.scrollWidth > document.documentElement.clientWidth;

t.test('every page hydrates, fits 320 px and passes axe', async (t) => {
  const site = await startSite(t);
  const browser = await openBrowser(t, await site.listen());
  const stops = await wholeTour(site);

  const toured = new Set(stops.map(({ url }) => routeOf(site, 'GET', url)?.path));
  t.same(
    site.routeTable.filter(({ view, path }) => view && !toured.has(path)).map(({ path }) => path),
    [],
    'the tours visit every page',
  );

  for (const [as, pages] of Map.groupBy(
    stops.filter(({ download }) => !download),
    (stop) => stop.as,
  )) {
    const page = await browser.newPage({ as });
    for (const { url } of pages) {
      await page.setViewportSize(WIDE);
      await page.goto(url);
      await hydrated(page);
      // Closed disclosures hold forms that axe would not see. Menus are tested on their own.
      await page
        .locator('main details')
        .evaluateAll((all) => all.forEach((details) => (details.open = true)));
      const found = await violations(page);
      await page.setViewportSize(NARROW);
      found.push(...(await violations(page)));
      if (await page.evaluate(spillsSideways)) found.push('scrolls sideways at 320 px');
      t.same(found, [], `${url}${as ? ` as ${as.person.email}` : ''}`);
    }
    await page.context().close();
  }
});
