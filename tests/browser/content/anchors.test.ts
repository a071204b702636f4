import t from 'tap';
import { hydrated, openBrowser } from '../../support/browser.ts';
import { startSite } from '../../support/site.ts';

t.test('on a phone, a link to a section of another page lands on it', async (t) => {
  const site = await startSite(t);
  const page = await (await openBrowser(t, await site.listen())).newPage({ width: 360 });
  await page.goto('/about');
  await hydrated(page);
  await page.locator('footer').getByRole('link', { name: 'Membership' }).click();
  const top = await page.locator('#membership:focus').evaluate(async (section) => {
    // Sections above it may still change height in the next frames.
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return section.getBoundingClientRect().top;
  });
  t.ok(Math.abs(top) < 50, `${top} px from the top`);
});
