import t from 'tap';
import { hydrated, openBrowser } from '../../support/browser.ts';
import { startSite } from '../../support/site.ts';

t.test('the site shows that it heard', async (t) => {
  const site = await startSite(t);
  const page = await (
    await openBrowser(t, await site.listen())
  ).newPage({ as: await site.signedIn(), width: 1280 });

  await t.test(
    'a purchase button is disabled and reads Processing... while it waits',
    async (t) => {
      await page.goto('/programs');
      await hydrated(page);
      const held = Promise.withResolvers();
      await page.route('**/checkout/programs/**', (route) => held.resolve(route), { times: 1 });
      await page.getByRole('button', { name: /^Register ?: AI Literacy Bootcamp/ }).click();
      t.ok(
        await page
          .getByRole('listitem')
          .getByRole('button', { name: 'Processing...' })
          .isDisabled(),
      );
      await (await held.promise).continue();
      await page.waitForURL('**/practice/pay/**');
    },
  );

  await t.test('a toast stands at the bottom right for four seconds', async (t) => {
    await page.goto('/account/profile');
    await hydrated(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await page.getByRole('button', { name: 'Save profile' }).click();
    const toast = page.getByText('Your profile is saved.').locator('..');
    const { x, y } = await toast.boundingBox();
    const { width, height } = page.viewportSize();
    t.ok(x > width / 2 && y > height / 2);
    t.equal(
      await toast.evaluate((box) => box.getAnimations()[0].effect.getTiming().duration),
      4000,
    );
    await toast.evaluate((box) => box.getAnimations()[0].finish());
    await toast.waitFor({ state: 'detached' });
  });
});
