import t from 'tap';
import { hydrated, openBrowser } from '../../support/browser.ts';
import { inquiry } from '../../support/content.ts';
import { startSite } from '../../support/site.ts';

const hasFocus = (locator) => locator.and(locator.page().locator(':focus')).waitFor();
const toasts = (page) => page.getByRole('status', { name: 'Notifications' });

t.test('forms and toasts', async (t) => {
  const site = await startSite(t);
  const browser = await openBrowser(t, await site.listen());

  for (const javaScript of [true, false]) {
    await t.test(
      `a refusal is focused and keeps what was typed, scripts ${javaScript}`,
      async (t) => {
        const page = await browser.newPage({ javaScript });
        await page.goto('/contact?topic=workforce');
        if (javaScript) await hydrated(page);
        const [email, message] = [
          page.getByLabel('Your email'),
          page.getByRole('textbox', { name: 'Message' }),
        ];
        await page.getByLabel('Your name').fill('Ada Example');
        await message.fill(`Scripts: ${javaScript}`);
        await email.fill('ada@example');
        await email.press('Enter');

        await hasFocus(page.getByRole('alert'));
        t.equal(await message.inputValue(), `Scripts: ${javaScript}`);
        t.equal(await page.getByLabel('Topic').inputValue(), 'workforce');
        await page.getByRole('alert').getByRole('link').press('Enter');
        await hasFocus(email);
        await email.fill('ada@example.org');
        await email.press('Enter');

        await toasts(page).getByText('Message sent.').waitFor();
        t.equal(await message.inputValue(), '');
        await toasts(page).getByText('Message sent.').waitFor({ state: 'hidden' });
        t.ok(
          await page.getByText('We have your message').isVisible(),
          'the news outlasts the toast',
        );
      },
    );
  }

  const page = await browser.newPage({ as: await site.signedIn({ role: 'staff' }) });
  const save = page.getByRole('button', { name: 'Save contact details' });

  await t.test('a posting form is disabled, and then shows what the server kept', async (t) => {
    await page.goto('/admin/content');
    await hydrated(page);
    const held = Promise.withResolvers();
    await page.route('/admin/content', (route) => held.promise.then(() => route.continue()), {
      times: 1,
    });
    await page.getByLabel('Support email').fill('HELLO@example.org');
    await save.click();
    await page.getByRole('button', { name: 'Saving...', disabled: true }).waitFor();
    t.ok(await page.getByLabel('Support email').isDisabled());
    held.resolve();
    await toasts(page).getByText('Saved.').waitFor();
    t.equal(await page.getByLabel('Support email').inputValue(), 'hello@example.org');
  });

  await t.test('three toasts show at most, and one can be dismissed by keyboard', async (t) => {
    // Holds every toast, however slow the machine is.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    for (let n = 0; n < 4; n++) {
      await page.getByLabel('Parent company').fill(` Company ${n}`);
      await save.click();
      await page.locator(`input[value="Company ${n}"]:enabled`).waitFor();
    }
    const dismiss = toasts(page).getByRole('button', { name: 'Dismiss' });
    t.equal(await dismiss.count(), 3);
    await dismiss.first().press('Enter');
    t.equal(await dismiss.count(), 2);
  });
});

t.test('a refusal is never out of sight', async (t) => {
  const site = await startSite(t);
  const browser = await openBrowser(t, await site.listen());
  const staff = await site.signedIn({ role: 'staff' });

  for (const javaScript of [true, false]) {
    const page = await browser.newPage({ as: staff, javaScript });
    const open = (url) => page.goto(url).then(() => javaScript && hydrated(page));

    await t.test(`in a disclosure, scripts ${javaScript}`, async (t) => {
      await open('/admin/organizations');
      await page.getByText('Add an organization').click();
      const name = page.locator('details').getByRole('textbox').first();
      await name.fill(' ');
      await name.press('Enter');
      await hasFocus(page.getByRole('alert'));
      t.ok(await name.isVisible());
    });

    await t.test(`when its form is gone, scripts ${javaScript}`, async (t) => {
      await site.visitor().post('/contact', 'inquiry', inquiry());
      await open('/admin/inquiries');
      const { items } = await site.ports.inquiries.unanswered(1);
      await site.ports.inquiries.remove(items[0].id);
      await page.getByRole('button', { name: 'Mark answered' }).click();
      await hasFocus(page.getByRole('alert'));
      t.match(await page.getByRole('alert').textContent(), 'could not find that inquiry');
    });
  }
});
