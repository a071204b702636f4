import t from 'tap';
import { hydrated, openBrowser } from '../../support/browser.ts';
import { startSite } from '../../support/site.ts';

t.test('a refusal that quotes a long file name fits a phone', async (t) => {
  const site = await startSite(t, { env: { STRICT_SECURITY: 'true' } });
  const browser = await openBrowser(t, await site.listen());
  const page = await browser.newPage({ as: await site.signedIn({ role: 'staff' }), width: 360 });
  await page.goto('/admin/library/new');
  await hydrated(page);
  await page.getByLabel('Title').fill('Kit');
  await page.locator('[type=file]').setInputFiles({
    name: 'Community_Leaders_Toolkit_Final_Version.html',
    mimeType: 'text/html',
    buffer: Buffer.from('Notes'),
  });
  await page.getByRole('button', { name: 'Save item' }).click();
  await page.getByRole('link', { name: /cannot be used here/ }).waitFor();
  t.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
