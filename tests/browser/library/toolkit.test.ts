import { readFileSync } from 'node:fs';
import t from 'tap';
import { hydrated, openBrowser } from '../../support/browser.ts';
import { registrant } from '../../support/programs.ts';
import { startSite } from '../../support/site.ts';

for (const javaScript of [true, false]) {
  t.test(
    `an owner gets what staff upload and ticks off a step, scripts ${javaScript ? 'on' : 'off'}`,
    async (t) => {
      const site = await startSite(t);
      const browser = await openBrowser(t, await site.listen());
      const staff = await browser.newPage({
        as: await site.signedIn({ role: 'staff' }),
        javaScript,
      });
      await staff.goto('/admin/library/toolkit-mentors');
      if (javaScript) await hydrated(staff);
      const file = {
        name: 'mentors.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from('Listen first.'),
      };
      await staff.getByLabel('File (optional)').setInputFiles(file);
      await staff.getByRole('button', { name: 'Save item' }).click();
      await staff.getByText('TXT, 1 KB').waitFor();

      const owner = await browser.newPage({
        as: await registrant(site, { programId: 'toolkit' }),
        javaScript,
        width: 360,
      });
      await owner.goto('/account/toolkit');
      if (javaScript) await hydrated(owner);
      await owner.getByRole('button', { name: /Mark done.*Host demo day/ }).click();
      const undo = owner.getByRole('button', { name: /Undo.*Host demo day/ });
      await undo.waitFor();
      await owner.waitForLoadState();
      const { y } = await undo.boundingBox();
      t.ok(y > 0 && y < 800, 'the step is still in view');

      const download = owner.waitForEvent('download');
      await owner.getByRole('link', { name: 'Download Mentor handbook' }).click();
      t.equal(readFileSync(await (await download).path(), 'utf8'), 'Listen first.');
    },
  );
}
