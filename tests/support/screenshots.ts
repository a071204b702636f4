// Saves every toured page at phone and desktop width: node tests/support/screenshots.ts FOLDER [PATTERN]
import { hydrated, openBrowser } from './browser.ts';
import { withTeardown } from './script.ts';
import { startSite } from './site.ts';
import { wholeTour } from './tour.ts';

const [folder, pattern = ''] = process.argv.slice(2);

await withTeardown(async (t) => {
  const site = await startSite(t);
  const browser = await openBrowser(t, await site.listen());
  const page = await browser.newPage();
  for (const [place, { url, as, download }] of (await wholeTour(site)).entries()) {
    if (download || !new RegExp(pattern).test(url)) continue;
    await browser.become(page, as);
    await page.goto(url);
    await hydrated(page);
    const name = `${String(place).padStart(3, '0')}${url.replace(/[\w-]{25,}/g, 'id').replace(/\W+/g, '-')}`;
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 800 });
      await page.screenshot({ path: `${folder}/${name}-${width}.png`, fullPage: true });
    }
  }
});
