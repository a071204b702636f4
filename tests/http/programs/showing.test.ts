import t from 'tap';
import { namesOn } from '../../support/events.ts';
import { giveProgram, newCohort, programFields, registrant } from '../../support/programs.ts';
import { startSite } from '../../support/site.ts';

t.test('a hidden program’s sessions are listed nowhere, and its buyers keep them', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const cohortId = await newCohort(site);
  const buyer = await registrant(site, { cohortId });
  const [{ id }] = await site.ports.events.ofCohort(cohortId);
  const listings = () =>
    Promise.all(
      ['/events', '/events.ics', '/sitemap.xml'].map(async (url) =>
        (await site.visitor().get(url)).html.includes(id),
      ),
    );
  t.same(await listings(), [true, true, true]);

  await staff.post('/admin/programs/roundtables', 'save', programFields({ published: [] }));
  t.same(await listings(), [false, false, false]);
  t.match((await buyer.get(`/events/${id}`)).text, 'You are going');
  t.match((await staff.get('/admin/check-in')).html, id);
});

t.test('a home card has the one emoji that staff give it', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const card = { onHome: 'on', promise: 'Win', outcome: 'A draft', soundbite: 'Ask well.' };
  const save = (emoji) =>
    staff.post('/admin/programs/new', 'save', programFields({ ...card, emoji }));
  t.match((await save('pen')).errors, [{ field: 'emoji' }]);
  await save('✍🏽');
  t.match((await site.visitor().get('/')).text, /⚡ You do not have to code.*✍🏽 Ask well/u);
});

t.test('the name that staff type is on the door’s list, for someone who had none', async (t) => {
  const site = await startSite(t);
  const { person } = await site.signedIn({ firstName: '', lastName: '' });
  const cohortId = await newCohort(site);
  await giveProgram(
    site,
    { person: { ...person, firstName: 'Ada', lastName: 'Sample' } },
    'roundtables',
    cohortId,
  );
  const [session] = await site.ports.events.ofCohort(cohortId);
  t.same(await namesOn(site, session, 'confirmed'), ['Ada Sample']);
});
