import { readFileSync } from 'node:fs';
import t from 'tap';
import { PASSWORD } from '../../support/accounts.ts';
import { hydrated, openBrowser } from '../../support/browser.ts';
import { readPdf } from '../../support/pdf.ts';
import { startSite } from '../../support/site.ts';

const EMAIL = 'ada@example.org';

const press = (page, name) => page.getByRole('button', { name }).first().click();

for (const javaScript of [true, false]) {
  t.test(
    `from bootcamp registration to a verified certificate, scripts ${javaScript ? 'on' : 'off'}`,
    async (t) => {
      const site = await startSite(t);
      const browser = await openBrowser(t, await site.listen());
      async function open(url) {
        const page = await browser.newPage({ javaScript, width: 360 });
        await page.goto(url);
        if (javaScript) await hydrated(page);
        return page;
      }

      const ada = await open('/programs');
      await press(ada, 'Sign In to Register');
      await ada
        .getByRole('tab', { name: 'Sign Up' })
        .or(ada.getByRole('link', { name: 'Sign Up' }))
        .click();
      const signUp = ada.locator('form', { has: ada.getByLabel('First Name') });
      await signUp.getByLabel('First Name').fill('Ada');
      await signUp.getByLabel('Last Name').fill('Sample');
      await signUp.getByLabel('Email').fill(EMAIL);
      await signUp.getByLabel('Password').fill(PASSWORD);
      await press(ada, 'Create Account');
      await press(ada, 'Continue to payment');
      await press(ada, /^Pay/);
      await ada.waitForURL(/checkout\/orders/);
      await ada.goto('/account/programs');
      await ada.getByText('A certificate takes 5 of the 6 sessions.').waitFor();

      const [cohort] = await site.ports.cohorts.scheduled(site.clock.now());
      site.clock.set(cohort.endsAt);
      const staff = await browser.newPage({
        as: await site.signedIn({ role: 'staff' }),
        javaScript: false,
      });
      for (const session of (await site.ports.events.ofCohort(cohort.id)).slice(1)) {
        await staff.goto(`/admin/check-in/${session.id}`);
        await press(staff, 'Check in Ada Sample');
        await staff.getByRole('button', { name: 'Undo Ada Sample' }).waitFor();
      }
      await site.runJobs('issue-certificates');

      await ada.goto('/auth?next=/account/certificates');
      if (javaScript) await hydrated(ada);
      const login = ada.locator('form', { has: ada.getByRole('button', { name: 'Sign In' }) });
      await login.getByLabel('Email').fill(EMAIL);
      await login.getByLabel('Password').fill(PASSWORD);
      await login.getByRole('button', { name: 'Sign In' }).click();
      const download = ada.waitForEvent('download');
      await ada.getByRole('link', { name: 'Download PDF' }).click();
      const { text } = await readPdf(readFileSync(await (await download).path()));
      t.match(text, /Ada Sample has completed AI Literacy Bootcamp.*15 contact hours/);

      const link = /http:\S+/.exec(text)[0];
      t.strictSame((await site.mails(EMAIL)).at(-1).links, [link]);
      const clerk = await open(link);
      t.match(
        await clerk.getByRole('main').innerText(),
        /This certificate is valid.*Ada Sample.*AI Literacy Bootcamp.*15 contact hours/s,
      );
    },
  );
}
