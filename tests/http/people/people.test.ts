import t from 'tap';
import { newPerson } from '../../../domain/accounts/person.ts';
import { newTerm } from '../../../domain/memberships/term.ts';
import { DAY } from '../../../domain/shared/time.ts';
import { fill } from '../../bench/fill.ts';
import { importer, lines, staffList } from '../../support/imports.ts';
import { startSite } from '../../support/site.ts';

const finder = (staff) => async (query) =>
  (await staff.get(`/admin/people?${query}`)).props.people.items.map(
    ({ email }) => email.split('@')[0],
  );

const press = (staff, page, text) =>
  staff.get(new RegExp(`href="([^"]+)"[^>]*>${text}<`).exec(page.html)[1].replaceAll('&amp;', '&'));

t.test('staff search by any part of a name, address or organization, and filter', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site, { email: 'staff@example.org' });
  await staff.importList(lines(staffList, 'em@example.org,Émile O’Núñez 100%_Zed'));
  await staff.importList('Email,Subscribed\ncy@example.org,no');
  await site.ports.optOuts.add('di@example.org', site.clock.now());
  await site.signedIn({ deletedAt: site.clock.now() });
  const expected = {
    '': ['ada', 'bo', 'cy', 'di', 'em', 'staff'],
    'q=SAMPLE,+bo': ['bo'],
    'q=exampleton': ['bo', 'cy'],
    'q=DI@example.org': ['di'],
    'q=émile': ['em'],
    'q=Zéd': ['em'],
    'q=emile+NUNEZ': ['em'],
    'q=NÚÑEZ': ['ada', 'em'],
    "q=o'nunez": ['em'],
    'q=Sámple+bo': ['bo'],
    'q=%25_': ['em'],
    'q=%5C': [],
    'show=members': ['ada', 'bo', 'cy'],
    'show=individual': ['ada'],
    'show=organization&q=cy': ['cy'],
    'show=contacts': ['di', 'em', 'staff'],
    'show=unsubscribed': ['cy', 'di'],
    'show=unconfirmed&county=Cobb': ['di'],
    'show=staff': ['staff'],
  };
  for (const [query, names] of Object.entries(expected))
    t.same((await finder(staff)(encodeURI(decodeURI(query)))).toSorted(), names, query);
});

t.test('pages follow one another by last name, among few matches and many', async (t) => {
  const site = await startSite(t);
  await fill(t, site, 4500);
  const staff = await importer(site);
  for (const query of [
    'show=members',
    'show=organization',
    'q=example&show=members',
    'q=mar&show=members',
  ]) {
    const numbered = [];
    for (const n of [1, 2, 3]) numbered.push(await staff.get(`/admin/people?${query}&page=${n}`));
    const pages = numbered.map(({ props }) => props.people);
    const people = pages.flatMap(({ items }) => items);
    const names = people.map(({ lastName }) => lastName);
    t.equal(new Set(people.map(({ id }) => id)).size, 150);
    t.same(
      names,
      names.toSorted((a, b) => a.localeCompare(b)),
    );
    t.ok(people.every(({ membership }) => membership));

    let [shown] = numbered;
    for (const [text, n] of [
      ['Next', 2],
      ['Next', 3],
      ['Previous', 2],
      ['Previous', 1],
    ]) {
      shown = await press(staff, shown, text);
      t.same(shown.props.people, pages[n - 1], `${query}: ${text} leads to page ${n}`);
    }
    const lost = await staff.get(`/admin/people?${query}&page=2&after=someone-deleted`);
    t.same(lost.props.people, pages[1]);
  }
});

t.test('contacts are those without a running term or seat, among few and many', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site, { email: 'staff@example.org' });
  await staff.importList(staffList);
  const now = site.clock.now();
  for (const [name, startsAt] of Object.entries({ lapsed: now - DAY, later: now + DAY })) {
    const { person } = await site.signedIn({ email: `${name}@example.org` });
    const held = { holderKind: 'person', holderId: person.id, tier: 'individual', source: 'grant' };
    const span = { startsAt, endsAt: startsAt + DAY, createdAt: now };
    await site.ports.terms.save(newTerm({ ...held, ...span, id: name }));
  }
  const contacts = async () => (await finder(staff)('show=contacts&q=example.org')).toSorted();
  t.same(await contacts(), ['di', 'lapsed', 'later', 'staff']);

  const others = Array.from({ length: 3001 }, (_, n) => `${n}@example.net`);
  await staff.importList(['Email', ...others].join('\n'));
  t.same(await contacts(), ['di', 'lapsed', 'later', 'staff']);
});

t.test('Next and Previous miss nobody among names that are equal, blank or accented', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  const names = ['', 'Sample', 'sample', 'SAMPLE', 'Sámple'];
  for (let n = 0; n < 180; n++) {
    const [firstName, lastName] = [names[n % 3], names[n % 5]];
    const email = `${n}@example.org`;
    await site.ports.people.add(
      newPerson({ id: `p${n}`, email, firstName, lastName, createdAt: 0 }),
    );
  }
  const pages = [await staff.get('/admin/people')];
  for (const text of ['Next', 'Next', 'Next', 'Previous', 'Previous'])
    pages.push(await press(staff, pages.at(-1), text));
  const ids = pages.map(({ props }) => props.people.items.map(({ id }) => id));
  const forward = ids.slice(0, 4).flat();
  t.same([forward.length, new Set(forward).size], [181, 181]);
  t.same(ids.slice(4), [ids[2], ids[1]]);
});

t.test('staff add a person once, and no mail is sent', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const add = (email) => staff.post('/admin/people/new', 'add', { email, firstName: 'Ada' });
  t.match((await (await add(' Ada@Example.org')).follow()).text, /Not claimed yet.*Added a person/);
  t.match((await add('ada@example.org')).errors, [{ field: 'email', message: /already has/ }]);
  t.same(await site.mails(), []);
});

t.test('a person’s page says why they are or are not a member, as staff change it', async (t) => {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const path = `/admin/people/${(await site.signedIn()).person.id}`;
  const after = async (form, fields) =>
    (await (await staff.post(path, form, fields)).follow()).text;
  t.match((await staff.get(path)).text, /Not a member They have never bought/);
  const grant = { tier: 'individual', lastDay: '2027-06-30', note: 'Guest speaker' };
  t.match(await after('grant', grant), /through June 30, 2027 Granted by staff\..*Guest speaker/);
  t.match((await staff.post(path, 'extend', { lastDay: '2027-03-01' })).errors, [
    { field: 'lastDay' },
  ]);
  t.match(await after('extend', { lastDay: '2027-12-31' }), 'tier, through December 31, 2027');
  t.match(await after('end', {}), /Not a member Ended by staff on January 11, 2027/);
  t.same(
    (await staff.get(path)).props.changes.items.map(({ action }) => action),
    ['Ended a membership', 'Extended a membership', 'Granted a membership'],
  );
  t.equal((await staff.get('/admin/people/nobody')).status, 404);
});

t.test('it explains a seat, an unconfirmed address, an unread customer and a lapse', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  await staff.importList(staffList);
  await staff.importList('Email,Tier,id\ndi@example.org,Individual,cus_Di');
  async function pageOf(name) {
    const { id } = await site.ports.people.findByEmail(`${name}@example.org`);
    return (await (await site.signedIn({ role: 'staff' })).get(`/admin/people/${id}`)).text;
  }
  t.match(
    await pageOf('cy'),
    /seat of City of Exampleton\. It counts once they confirm.*Seat 2, since/,
  );
  t.match(await pageOf('di'), 'has not been read from Stripe yet');
  site.clock.advance(500 * DAY);
  t.match(await pageOf('ada'), 'Their membership ran out on March 4, 2028.');
  t.match(await pageOf('cy'), 'City of Exampleton, which is not a member at present.');
});

t.test('it shows their orders, invoices, registrations and attendance', async (t) => {
  const site = await startSite(t);
  await fill(t, site, 40);
  const staff = await site.signedIn({ role: 'staff' });
  const { holderId } = await site.product
    .db()
    .selectFrom('invoices')
    .selectAll()
    .where('number', '=', 4)
    .executeTakeFirstOrThrow();
  t.match(
    (await staff.get(`/admin/people/${holderId}`)).text,
    /Orders Toolkit.*\$248\.50.*Invoices INV-00004.*Paid.*Registrations.*Attendance Example Town Hall 1.*Attended/,
  );
});

t.test('staff correct an address, and only the owner gives a role', async (t) => {
  const site = await startSite(t);
  const [staff, owner] = [
    await site.signedIn({ role: 'staff' }),
    await site.signedIn({ role: 'owner' }),
  ];
  const { id } = (await site.signedIn()).person;
  const path = `/admin/people/${id}`;
  t.match((await staff.post(path, 'address', { email: owner.person.email })).errors, [
    { field: 'email' },
  ]);
  await staff.post(path, 'address', { email: 'right@example.org' });
  t.notMatch((await staff.get(path)).text, 'Change the role');
  t.equal((await staff.post(path, 'role', { role: 'owner' })).status, 403);
  await owner.post(path, 'role', { role: 'door' });
  t.has(await site.ports.people.find(id), { email: 'right@example.org', role: 'door' });
  await owner.post(path, 'role', { role: '' });
  t.has(await site.ports.people.find(id), { role: null });
});
