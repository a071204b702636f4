import t from 'tap';
import { MINUTE } from '../../../domain/shared/time.ts';
import {
  confirmedAccount,
  logIn,
  mailedLink,
  PASSWORD,
  signUpAs,
  viewerOf,
} from '../../support/accounts.ts';
import { client } from '../../support/client.ts';
import { startSite } from '../../support/site.ts';

const email = 'avery@example.org';
const moved = 'avery.new@example.org';
const PAGE = '/account/security';

t.test('a new password needs the current one, and ends every old cookie', async (t) => {
  const site = await startSite(t);
  const avery = await confirmedAccount(site, email);
  const [copy, phone] = [client(site.app, { ...avery.cookies }), await logIn(site, email)];
  const change = (currentPassword) =>
    avery.post(PAGE, 'change-password', { currentPassword, password: 'a new one' });
  t.match((await change('a guess')).errors, [{ field: 'currentPassword' }]);
  t.equal((await change(PASSWORD)).status, 303);
  t.ok(await viewerOf(avery));
  t.same([await viewerOf(copy), await viewerOf(phone)], [null, null]);
  t.match((await site.mails(email)).at(-1), { subject: 'Your password was changed' });
  t.equal((await logIn(site, email, 'a new one')).answer.status, 303);
});

t.test('sensitive changes need a sign-in within 15 minutes', async (t) => {
  const site = await startSite(t);
  const avery = await confirmedAccount(site, email);
  site.clock.advance(16 * MINUTE);
  for (const form of [
    'change-address',
    'begin-two-step',
    'renew-codes',
    'stop-two-step',
    'end-session',
    'end-others',
    'delete-account',
  ]) {
    t.match(
      await avery.post(PAGE, form, { email: moved, sessionId: 'any' }),
      { status: 403, text: /sign in again/ },
      form,
    );
  }
  t.equal((await avery.post(PAGE, 'sign-in-again', { password: 'a guess' })).status, 400);
  await avery.post(PAGE, 'sign-in-again', { password: PASSWORD });
  t.equal((await avery.post(PAGE, 'change-address', { email: moved })).status, 303);
  t.equal((await avery.get(PAGE)).props.sessions.length, 1, 'the old session was replaced');
});

t.test('the page leads from an old sign-in to ending the other sessions', async (t) => {
  const site = await startSite(t);
  const avery = await confirmedAccount(site, email);
  const lostPhone = await logIn(site, email);
  site.clock.advance(16 * MINUTE);
  for (const page of [await avery.get(PAGE), await avery.post(PAGE, 'end-others')]) {
    t.match(page.text, /Confirm it is you.*Unlock settings.*To end a session, confirm it is you/);
  }
  const { location } = await avery.post(PAGE, 'sign-in-again', { password: PASSWORD });
  t.match((await avery.get(location)).text, 'End all other sessions');
  await avery.post(PAGE, 'end-others');
  t.equal(await viewerOf(lostPhone), null);
  t.ok(await viewerOf(avery));
});

t.test('a new address counts once confirmed, and the old one is told', async (t) => {
  const site = await startSite(t);
  const avery = await confirmedAccount(site, email);
  await site.visitor().post('/auth/forgot', 'forgot', { email });
  await avery.post(PAGE, 'change-address', { email: moved });
  t.match((await avery.get(PAGE)).props, { email, pendingEmail: moved });
  t.equal((await logIn(site, moved)).answer.status, 400);

  const link = await mailedLink(site, moved, 'new-address');
  t.equal((await (await site.signedIn()).post(link, 'confirm')).status, 403);
  await avery.post(link, 'confirm');
  t.match(await viewerOf(await logIn(site, moved)), { email: moved, confirmed: true });
  t.equal((await logIn(site, email)).answer.status, 400);
  t.match((await site.mails(email)).at(-1), { subject: 'Your email address was changed' });
  const oldReset = await site.visitor().get(await mailedLink(site, email, 'reset'));
  t.equal(oldReset.props.link, null, 'links mailed to the old address are dead');
});

t.test('a mistyped address can be put right before it is confirmed', async (t) => {
  const site = await startSite(t);
  const avery = await signUpAs(site, 'avrey@example.org');
  await avery.post(PAGE, 'change-address', { email });
  await avery.post(await mailedLink(site, email, 'new-address'), 'confirm');
  t.match(await viewerOf(avery), { email, confirmed: true });
});

t.test('only the reader of a taken address learns that it is taken', async (t) => {
  const site = await startSite(t);
  await site.signedIn({ email: moved });
  const avery = await confirmedAccount(site, email);
  t.equal((await avery.post(PAGE, 'change-address', { email: moved })).status, 303);
  t.equal((await avery.post(await mailedLink(site, moved, 'new-address'), 'confirm')).status, 409);
  t.match(await viewerOf(avery), { email });
});

t.test('people see and end their own sessions, and nobody else’s', async (t) => {
  const site = await startSite(t);
  const avery = await confirmedAccount(site, email);
  const phone = site.visitor();
  site.clock.advance(MINUTE);
  await phone.post(
    '/auth',
    'login',
    { email, password: PASSWORD },
    { 'user-agent': 'Mozilla/5.0 (iPhone) Safari/604.1' },
  );
  const { sessions } = (await avery.get(PAGE)).props;
  t.match(sessions, [{ device: 'Safari on iPhone', current: false }, { current: true }]);

  const end = (who) => who.post(PAGE, 'end-session', { sessionId: sessions[0].id });
  t.equal((await end(await site.signedIn())).status, 404);
  t.ok(await viewerOf(phone));
  await end(avery);
  t.equal(await viewerOf(phone), null);

  const tablet = await logIn(site, email);
  await avery.post(PAGE, 'end-others');
  t.equal(await viewerOf(tablet), null);
  t.ok(await viewerOf(avery));
});
