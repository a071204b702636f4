import t from 'tap';
import { newCohort, registrant, subjectsTo } from '../../support/programs.ts';
import { startSite } from '../../support/site.ts';

t.test('Register says before payment that there is no cohort', async (t) => {
  const site = await startSite(t);
  const buyer = await site.signedIn();
  const press = async () => (await buyer.post('/checkout/programs/roundtables', 'buy')).follow();
  t.match((await press()).text, 'No cohort is scheduled yet');
  await newCohort(site);
  t.match((await press()).text, 'Decline', 'with one, it goes straight to the payment page');
});

t.test('people in line are on the dashboard until placed, and staff can mail them', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const waiting = await registrant(site);
  const owner = await registrant(site, { programId: 'toolkit' });
  t.match((await staff.get('/admin')).text, 'People waiting for a cohort 1 ');

  const draft = {
    to: 'program:roundtables',
    subject: 'Dates soon',
    text: 'Thank you for waiting.',
  };
  const { location } = await staff.post('/admin/announcements/new', 'draft', draft);
  await staff.post(location, 'send');
  await site.runJobs('queue-announcements');
  t.equal((await subjectsTo(site, waiting)).at(-1), 'Dates soon');
  t.not((await subjectsTo(site, owner)).at(-1), 'Dates soon');

  await newCohort(site);
  t.notMatch((await staff.get('/admin')).text, 'People waiting');
});
