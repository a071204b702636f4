import t from 'tap';
import { guests, namesOn, townHall, weeklySessions } from '../../support/events.ts';
import { startSite } from '../../support/site.ts';

const fields = {
  title: 'Rome Town Hall',
  day: '2027-03-18',
  startTime: '18:00',
  endTime: '19:30',
  format: 'in-person',
  county: 'Floyd',
};

const history = async ({ ports }, subjectId) =>
  (await ports.auditLog.list({ subjectId }, 1)).items.toReversed();

t.test('staff schedule, change and cancel an event, and each step is audited', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const { id } = (await staff.get('/admin/events/new')).props;
  const create = () => staff.post('/admin/events/new', 'create', { ...fields, id });
  const [{ location }] = await Promise.all([create(), create()]);
  const listed = async () =>
    (await site.visitor().get('/events')).props.gatherings.items.filter(
      ({ event }) => event.county === 'Floyd',
    );
  t.match(await listed(), {
    length: 1,
    0: { event: { startsAt: Date.parse('2027-03-18T22:00Z') } },
  });

  await staff.post(location, 'edit', { ...fields, place: 'Example Hall' });
  t.equal((await listed())[0].event.place, 'Example Hall');
  t.equal((await staff.post(location, 'delete')).status, 409);
  await staff.post(location, 'cancel');
  t.same(await listed(), []);
  t.match(await history(site, id), [
    { action: 'Scheduled an event', actorName: staff.person.email },
    { action: 'Changed an event', before: { Place: /^$/ }, after: { Place: 'Example Hall' } },
    { action: 'Canceled an event' },
  ]);
});

t.test('a wrong detail is named, and what was typed is kept', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const wrong = {
    endTime: '17:00',
    day: '2024-07-15',
    county: 'Atlantis',
    capacity: '0',
    joinUrl: 'javascript:alert(1)',
  };
  for (const [field, value] of Object.entries(wrong)) {
    const page = await staff.post('/admin/events/new', 'create', { ...fields, [field]: value });
    t.match(page, { errors: [{ field }], html: /value="Rome Town Hall"/ }, field);
  }
});

t.test('a live site gets the three events as drafts, for staff to date', async (t) => {
  const site = await startSite(t, { env: { BASE_URL: 'https://gain.example.org' } });
  const staff = await site.signedIn({ role: 'staff' });
  t.notMatch((await site.visitor().get('/events')).text, 'County AI Town Hall');
  const drafts = () => staff.get('/admin/events?view=drafts');
  t.equal((await drafts()).text.match(/No date yet/g).length, 3);

  const [bootcamp, hall, unwanted] = (await drafts()).props.events.items.map(
    ({ event }) => `/admin/events/${event.id}`,
  );
  t.match((await staff.post(hall, 'publish')).errors, [{ message: /date/ }]);
  await staff.post(hall, 'edit', fields);
  await staff.post(hall, 'publish');
  t.match((await site.visitor().get('/events')).text, fields.title);

  await staff.post(unwanted, 'delete');
  t.match((await staff.post(bootcamp, 'publish')).errors, [{ message: /cohort/ }]);
  await weeklySessions(site);
  t.same((await drafts()).props.events.items, [], 'a cohort replaces the bootcamp’s draft');
});

t.test('the guest list shows who waits, and staff can cancel an RSVP there', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const [event, other] = [await townHall(site, { capacity: 1 }), await townHall(site)];
  const [ann] = await guests(site, event, 'Ann', 'Bo');
  const path = `/admin/events/${event.id}/guests`;
  t.match((await staff.get(`${path}?status=waiting`)).text, 'bo@example.org');
  const elsewhere = await staff.post(`/admin/events/${other.id}/guests`, 'remove', {
    bookingId: ann.id,
  });
  t.equal(elsewhere.status, 404);
  await staff.post(path, 'remove', { bookingId: ann.id });
  t.same(await namesOn(site, event, 'confirmed'), ['Bo']);
  t.match((await history(site, ann.id)).at(-1), { action: 'Canceled an RSVP' });
});

t.test('going back to the form and changing it makes a second event', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const { id } = (await staff.get('/admin/events/new')).props;
  await staff.post('/admin/events/new', 'create', { ...fields, id });
  await staff.post('/admin/events/new', 'create', { ...fields, id, title: 'Dalton Town Hall' });
  t.match((await site.visitor().get('/events')).text, /(?=.*Rome Town Hall)(?=.*Dalton Town Hall)/);
});

t.test('one edit can move a session and the later ones to a new venue', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const sessions = await weeklySessions(site, { firstDay: '2027-03-11', count: 3 });
  const edit = { ...fields, place: 'Example Hall', onward: 'on' };
  await staff.post(`/admin/events/${sessions[1].id}`, 'edit', edit);
  const after = await site.ports.events.ofCohort('test-cohort');
  t.same(
    after.map(({ place }) => place),
    ['', 'Example Hall', 'Example Hall'],
  );
  t.match(after[2], { title: sessions[2].title, startsAt: sessions[2].startsAt, sequence: 1 });
});

t.test(
  'going back to publish or limit an event that was saved is refused, not ignored',
  async (t) => {
    const site = await startSite(t);
    const staff = await site.signedIn({ role: 'staff' });
    const { id } = (await staff.get('/admin/events/new')).props;
    const create = (more) => staff.post('/admin/events/new', 'create', { ...fields, id, ...more });
    await create({ draft: 'on' });
    for (const change of [{}, { draft: 'on', capacity: '40' }, { draft: 'on', membersOnly: 'on' }])
      t.match((await create(change)).errors, [{ message: 'saved before' }]);
    t.equal((await create({ draft: 'on' })).location, `/admin/events/${id}`);
  },
);
