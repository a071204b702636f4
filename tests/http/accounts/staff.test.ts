import t from 'tap';
import { changeAddress } from '../../../domain/accounts/change-address.ts';
import { HOUR } from '../../../domain/shared/time.ts';
import { ownerNotice } from '../../../server/cli/staff.ts';
import {
  confirmedAccount,
  logIn,
  mailedLink,
  PASSWORD,
  turnOnTwoStep,
  viewerOf,
} from '../../support/accounts.ts';
import { startSite } from '../../support/site.ts';

const PAGE = '/admin/staff';
const email = 'avery@example.org';
const linkIn = (lines) => /http\S+/.exec(lines.join(' '))?.[0];
const auditOf = ({ product }) => product.db().selectFrom('auditLog').selectAll().execute();

async function withOwner(t, env = {}) {
  const site = await startSite(t, { env });
  return { site, owner: await site.signedIn({ role: 'owner' }) };
}

t.test('the first run’s link creates the owner, once', async (t) => {
  const site = await startSite(t);
  const stale = linkIn(await ownerNotice(site.ports));
  const link = linkIn(await ownerNotice(site.ports));
  const avery = site.visitor();
  const claim = (url, password) =>
    avery.post(url, 'setup', { firstName: 'Avery', lastName: 'Sample', email, password });
  t.equal((await claim(stale, PASSWORD)).status, 404);
  t.match((await claim(link, 'fourteen chars')).errors, [{ message: /at least 15/ }]);
  t.match((await claim(link, 'passwordpassword')).errors, [{ message: /too easy to guess/ }]);
  t.equal((await claim(link, PASSWORD)).location, '/admin');
  t.match(await viewerOf(avery), { role: 'owner' });
  t.equal((await claim(link, PASSWORD)).status, 404);
  t.same(await ownerNotice(site.ports), []);
});

t.test('an invited person chooses a long password, and the change is audited', async (t) => {
  const { site, owner } = await withOwner(t);
  await owner.post(PAGE, 'add', { email, role: 'door' });
  t.match((await owner.get(PAGE)).text, /avery@example.org.*Door volunteer.*Invited/);
  t.match(await auditOf(site), [
    { actorId: owner.person.id, before: { Role: 'None' }, after: { Role: 'Door volunteer' } },
  ]);
  const avery = site.visitor();
  const link = await mailedLink(site, email, 'reset');
  t.equal((await avery.post(link, 'reset', { password: 'sixsix' })).status, 400);
  await avery.post(link, 'reset', { password: PASSWORD, firstName: 'Avery', lastName: 'Sample' });
  t.match(await viewerOf(avery), { role: 'door', firstName: 'Avery' });
});

t.test('a promoted member with a short password is told to lengthen it', async (t) => {
  const { site, owner } = await withOwner(t);
  const avery = await confirmedAccount(site, email, { password: 'sixsix' });
  await owner.post(PAGE, 'add', { email, role: 'staff' });
  t.match(await avery.get('/admin/audit'), { status: 403, text: /15 characters or more/ });
  t.match((await avery.get('/account')).text, 'Your role is not in force yet');
  const change = (password) =>
    avery.post('/account/security', 'change-password', { currentPassword: 'sixsix', password });
  t.equal((await change('sevenseven')).status, 400);
  await change(PASSWORD);
  t.equal((await avery.get('/admin/audit')).status, 200);

  await owner.post(PAGE, 'role', { personId: avery.person.id, role: '' });
  t.equal((await avery.get('/admin/audit')).status, 403, 'losing the role counts at once');
});

t.test('only an owner manages staff', async (t) => {
  const site = await startSite(t);
  for (const role of [null, 'door', 'staff']) {
    const who = await site.signedIn({ role });
    t.equal((await who.get(PAGE)).status, 403);
    t.equal((await who.post(PAGE, 'role', { personId: who.person.id, role: 'owner' })).status, 403);
  }
});

t.test('the last owner can neither step down nor leave', async (t) => {
  const { site, owner } = await withOwner(t);
  const stepDown = () => owner.post(PAGE, 'role', { personId: owner.person.id, role: 'staff' });
  await owner.post(PAGE, 'add', { email, role: 'owner' });
  t.equal((await stepDown()).status, 409, 'an invitation is not yet an owner');
  t.equal((await owner.post(PAGE, 'add', { email: owner.person.email, role: 'door' })).status, 409);
  t.equal((await owner.post('/account/security', 'delete-account')).status, 409);
  await site
    .visitor()
    .post(await mailedLink(site, email, 'reset'), 'reset', { password: PASSWORD });
  t.equal((await stepDown()).location, '/account');
});

t.test('the owner can require two-step, and clear a lost one', async (t) => {
  const { site, owner } = await withOwner(t);
  const staff = await site.signedIn({ role: 'staff' });
  const require = () => owner.post(PAGE, 'two-step-rule', { required: 'on' });
  t.equal((await require()).status, 409, 'not before they have it themselves');
  await turnOnTwoStep(site, owner);
  await require();
  t.match(await staff.get('/admin/audit'), { status: 403, text: /needs two-step sign-in/ });
  await turnOnTwoStep(site, staff);
  t.equal((await staff.get('/admin/audit')).status, 200);

  const clear = (identityCheck) =>
    owner.post(PAGE, 'clear-two-step', { email: staff.person.email, identityCheck });
  t.match((await clear(' ')).errors, [{ field: 'identityCheck' }]);
  await clear('Met in person');
  t.equal(await site.ports.twoSteps.find(staff.person.id), undefined);
  t.equal(await viewerOf(staff), null);
  t.match(await auditOf(site), [{}, { after: { 'Identity check': 'Met in person' } }]);

  const member = await site.signedIn();
  await turnOnTwoStep(site, member);
  await owner.post(PAGE, 'clear-two-step', { email: member.person.email });
  t.match((await auditOf(site)).at(-1), { after: { 'Identity check': 'Not recorded' } });
});

t.test('a staff session lasts 12 hours, or 2 when idle', async (t) => {
  const { site, owner } = await withOwner(t);
  const promoted = await confirmedAccount(site, email);
  const forgotten = await logIn(site, email);
  await owner.post(PAGE, 'add', { email, role: 'staff' });
  const [busy, idle] = [await logIn(site, email), await logIn(site, email)];
  for (let hour = 1; hour < 12; hour++) {
    site.clock.advance(HOUR);
    t.ok(await viewerOf(busy));
    t.ok(await viewerOf(promoted));
    if (hour === 2) t.same([await viewerOf(idle), await viewerOf(forgotten)], [null, null]);
  }
  site.clock.advance(HOUR);
  t.equal(await viewerOf(busy), null);
  t.equal(await viewerOf(promoted), null, 'so does one from before the promotion');
});

t.test('only an owner corrects the address of a member with a second step', async (t) => {
  const { site, owner } = await withOwner(t);
  const staff = await site.signedIn({ role: 'staff' });
  const avery = await confirmedAccount(site, email);
  await turnOnTwoStep(site, avery);
  const correct = (who) =>
    who.post(`/admin/people/${avery.person.id}`, 'address', { email: 'corrected@example.org' });
  t.match(await correct(staff), { status: 403, text: /an owner corrects it/ });
  t.match(await viewerOf(avery), { email });
  t.equal((await correct(owner)).status, 303);
  t.match(await auditOf(site), [{ after: { 'Identity check': 'Not recorded' } }]);
});

t.test('a strict site lets nobody past a second step without an identity check', async (t) => {
  const { site, owner } = await withOwner(t, { STRICT_SECURITY: 'true' });
  const [avery, plain] = [await confirmedAccount(site, email), await site.signedIn()];
  await turnOnTwoStep(site, avery);
  const missing = [{ field: 'identityCheck', message: /how you made sure/ }];
  t.match((await owner.post(PAGE, 'clear-two-step', { email })).errors, missing);

  const correct = ({ person }, fields) =>
    owner.post(`/admin/people/${person.id}`, 'address', fields);
  const refused = await correct(avery, { email: 'corrected@example.org' });
  t.match(refused, {
    errors: missing,
    html: 'value="corrected@example.org"',
    text: 'How you made sure it is them',
  });
  t.match(await viewerOf(avery), { email });
  await correct(avery, { email: 'corrected@example.org', identityCheck: 'Met in person' });
  const unasked = await correct(plain, { email: 'plain@example.org' });
  t.notMatch((await unasked.follow()).text, 'How you made sure');
  t.same(
    (await auditOf(site)).map(({ after }) => after),
    [
      { Address: 'corrected@example.org', 'Identity check': 'Met in person' },
      { Address: 'plain@example.org' },
    ],
  );
});

t.test('staff correct a member’s address, but never that of someone with a role', async (t) => {
  const { site, owner } = await withOwner(t);
  const staff = await site.signedIn({ role: 'staff' });
  const door = await site.signedIn({ role: 'door' });
  const avery = await confirmedAccount(site, email);
  const correct = (who, { person }, to = 'corrected@example.org') =>
    changeAddress(site.ports, who.actor, person.id, to);
  for (const [who, whom] of [
    [staff, owner],
    [staff, door],
    [owner, staff],
    [door, avery],
  ]) {
    t.match(await correct(who, whom), { kind: 'forbidden' });
  }
  t.match(await correct(staff, avery, owner.person.email), { kind: 'conflict' });
  t.match(await correct(staff, avery), { ok: true });
  t.equal(await viewerOf(avery), null);
  t.match(await viewerOf(await logIn(site, 'corrected@example.org')), { confirmed: false });
  t.match((await site.mails(email)).at(-1), { subject: 'Your email address was changed' });
  t.match(await auditOf(site), [
    { before: { Address: email }, after: { Address: 'corrected@example.org' } },
  ]);
});

t.test('the owner signs someone out on every device', async (t) => {
  const { site, owner } = await withOwner(t);
  const phone = await site.signedIn({ email });
  const laptop = await site.signInAgain(phone);
  t.equal((await owner.post(PAGE, 'end-sessions', { email: 'nobody@example.org' })).status, 400);
  await owner.post(PAGE, 'end-sessions', { email });
  t.same([await viewerOf(phone), await viewerOf(laptop)], [null, null]);
  t.ok(await viewerOf(owner));
  t.match(await auditOf(site), [{ action: 'Signed someone out everywhere', subject: email }]);
});
