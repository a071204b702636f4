import { readdirSync } from 'node:fs';
import t from 'tap';
import { DAY } from '../../../domain/shared/time.ts';
import {
  contents,
  importer,
  lines,
  membershipOf,
  records,
  staffList,
} from '../../support/imports.ts';
import { startSite } from '../../support/site.ts';

const withFaults = lines(
  'Correo,Name,Tier,Expires',
  'ada@example.org,Ada Sample,Gold,3/4/2028',
  'bo@example,=1+1,Gold,3/4/2028',
  'cy@example.org,Cy Sample,Gold,',
);
const mapping = {
  'column-0': 'email',
  'column-1': 'name',
  'column-2': 'tier',
  'column-3': 'until',
  'tier-name-0': 'Gold',
  'tier-0': 'individual',
};

t.test('a preview says what each row would do, and changes nothing', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  await staff.importList('Email,Name\ndi@example.org,Di Smaple\ned@example.org,Ed Sample');
  const before = await contents(site);
  const page = await staff.preview(lines(staffList, 'ed@example.org,Ed Sample', 'nobody,,,,,'));
  const shown = async (listing) => (await staff.get(`${page.path}?show=${listing}`)).text;
  t.match(page.text, '6 rows: 3 created, 1 changed, 1 unchanged, 1 refused.');
  t.match(page.text, /Row 7 nobody “nobody” is not one email address/);
  t.match(
    await shown('created'),
    'Adds Ada Núñez. Member on the individual tier through March 4, 2028.',
  );
  t.match(await shown('changed'), 'Changes the last name from “Smaple” to “Sample”.');
  t.strictSame(await contents(site), before);
});

t.test('an import is audited, sends no mail, and a second run changes nothing', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  await staff.importList(staffList);
  t.equal(await membershipOf(site, 'ada@example.org'), 'individual 2028-03-04');
  t.equal(await membershipOf(site, 'cy@example.org'), 'organization 2027-12-31');
  t.equal(await membershipOf(site, 'di@example.org'), null);
  t.same(await site.mails(), []);
  t.has((await site.ports.auditLog.list({}, 1)).items[0], {
    action: 'Imported a member list',
    actorName: staff.person.email,
    after: { Created: 4 },
  });
  const before = await contents(site);
  site.clock.advance(DAY / 24);
  t.match((await staff.importList(staffList)).text, '0 created, 0 changed, 4 unchanged');
  t.strictSame(await contents(site), before);
});

t.test('progress shows without JavaScript, and a second press starts nothing more', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  const { path } = await staff.preview(staffList);
  const working = await (await staff.post(path, 'confirm')).follow();
  t.match(working.html, /<progress/);
  t.match(working.headers.refresh, path);
  t.equal((await staff.post(path, 'confirm')).status, 409);
  await site.runJobs('run-imports');
  t.notOk((await staff.get(path)).payload.meta.next);
});

t.test('staff map other columns and tier names', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  const page = await staff.preview(withFaults);
  t.match(page.text, 'none is known to hold the email address');
  t.equal((await staff.send(page, 'confirm')).status, 409);
  t.match((await staff.send(page, 'map', { 'column-1': 'name' })).errors, [{ message: /email/ }]);
  const unexplained = await staff.send(page, 'map', { ...mapping, 'tier-0': '' });
  t.match(unexplained.text, 'Tier “Gold”');
  t.has((await staff.send(page, 'map', mapping)).props.list.tally, { created: 1, refused: 2 });
});

t.test('a file of refused rows is corrected and accepted as it is', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  const page = await staff.send(await staff.preview(withFaults), 'map', mapping);
  t.match((await staff.send(page, 'confirm')).errors, [{ field: 'leaveOut' }]);
  t.notOk(await site.ports.people.findByEmail('ada@example.org'), 'all or nothing');

  await staff.send(page, 'confirm', { leaveOut: 'on' });
  t.equal(await membershipOf(site, 'ada@example.org'), 'individual 2028-03-04');
  const { bytes } = await staff.get(`${page.path}/refused.csv`);
  t.match(records(bytes), [
    { why_refused: /^Row 3: /, Name: "'=1+1" },
    { why_refused: /^Row 4: / },
  ]);

  const again = await staff.preview(bytes);
  const second = records((await staff.get(`${again.path}/refused.csv`)).bytes);
  t.same(Object.keys(second[0]), ['why_refused', 'email', 'Name', 'Tier', 'Expires']);

  await staff.importList(
    String(bytes)
      .replace(',bo@example,', ',bo@example.org,')
      .replace(/,\r\n$/, ',2028-01-31'),
  );
  t.equal((await site.ports.people.findByEmail('bo@example.org')).firstName, '=1+1');
  t.equal(await membershipOf(site, 'cy@example.org'), 'individual 2028-01-31');
});

t.test('a file that is empty, not text or over 50 MB is refused at once', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  await t.rejects(staff.preview(''), /empty/);
  await t.rejects(staff.preview(Buffer.from([0xff, 0xfe, 0x41, 0])), /not UTF-8/);
  await t.rejects(staff.preview(Buffer.alloc(50 * 1024 ** 2 + 1, 'a')), /50 MB/);
  t.match((await staff.preview('Email\n')).text, 'There are no rows below the header');
});

t.test('an uploaded list is deleted once imported, discarded or a week old', async (t) => {
  const site = await startSite(t);
  const staff = await importer(site);
  const kept = async () => [
    readdirSync(site.product.folder.uploads).length,
    (await site.product.db().selectFrom('draftPeople').selectAll().execute()).length,
  ];
  await staff.importList(staffList);
  t.equal((await staff.send(await staff.preview(staffList), 'discard')).status, 404);
  t.same(await kept(), [0, 0]);
  await staff.preview(staffList);
  t.same(await kept(), [1, 4]);
  site.clock.advance(8 * DAY);
  await site.runJobs('run-imports');
  t.same(await kept(), [0, 0]);
  t.same((await site.ports.imports.list(1)).items, []);
});

t.test('a fault while saving leaves nothing behind, and the list can be tried again', async (t) => {
  const site = await startSite(t, { expectErrors: true });
  const staff = await importer(site);
  const page = await staff.preview(staffList);
  const before = await contents(site);
  const { add } = site.ports.auditLog;
  site.ports.auditLog.add = () => Promise.reject(new Error('The disk is full.'));
  t.match((await staff.send(page, 'confirm')).text, 'Nothing was imported');
  t.strictSame(await contents(site), before);
  site.ports.auditLog.add = add;
  await staff.send(page, 'map', { 'column-0': 'email' });
  t.match((await staff.send(page, 'confirm')).text, 'The list is imported');
});
