import t from 'tap';
import { HOUR } from '../../../domain/shared/time.ts';
import { giveProgram, subjectsTo } from '../../support/programs.ts';
import { startSite } from '../../support/site.ts';

const SUBJECT = 'Now in your library: Smart Community Incubator Toolkit';

t.test('owners get one message for the missing items that arrive together', async (t) => {
  const site = await startSite(t);
  const [staff, owner, other] = [
    await site.signedIn({ role: 'staff' }),
    await site.signedIn(),
    await site.signedIn(),
  ];
  await giveProgram(site, owner, 'toolkit');
  const upload = (id, title) =>
    staff.post(`/admin/library/toolkit-${id}`, 'save', {
      title,
      audience: 'program',
      programId: 'toolkit',
      file: new File(['Text'], 'guide.txt'),
    });
  async function newsAfter(wait) {
    site.clock.advance(wait);
    await site.runJobs('announce-arrivals');
    await site.runJobs('queue-announcements');
    return (await site.mails(owner.person.email)).filter(({ subject }) => subject === SUBJECT);
  }

  await upload('playbook', 'Playbook');
  t.same(await newsAfter(HOUR / 2), []);
  await upload('mentors', 'Mentor handbook');
  t.same(await newsAfter(HOUR / 2), []);
  t.match(await newsAfter(HOUR / 2), {
    length: 1,
    0: { text: 'Playbook\nMentor handbook', links: [/\/library$/] },
  });
  t.same(await subjectsTo(site, other), []);

  await upload('playbook', 'Playbook');
  t.equal((await newsAfter(HOUR)).length, 1, 'a replaced file is no news');
  t.match((await site.ports.auditLog.list({ subjectId: 'toolkit-playbook' }, 1)).items[0].after, {
    'File replaced': true,
  });
});
