import t from 'tap';
import { logIn, mailedLink, PASSWORD, signUpAs } from '../../support/accounts.ts';
import { startSite } from '../../support/site.ts';

const email = 'new@example.org';

t.test('logs hold no password, token, cookie or email address', async (t) => {
  const site = await startSite(t);
  const member = await signUpAs(site, email);
  const link = await mailedLink(site, email, 'confirm');
  await member.get(link);
  t.equal((await member.get(`${link}/stray`)).status, 404);
  const logs = JSON.stringify(site.logged);
  t.match(logs, '"route":"/auth"');
  t.match(logs, '"path":"/auth/confirm/…/stray"');
  for (const secret of [PASSWORD, email, link.slice(-20), member.cookies.gain_session.slice(0, 20)])
    t.notMatch(logs, secret);
});

t.test('logs say who signed in, who failed to, who changed what and who was refused', async (t) => {
  const site = await startSite(t);
  const member = await signUpAs(site, email);
  const personId = member.person.id;
  await logIn(site, email, 'not the password');
  await member.post('/account/security', 'end-others');
  await member.get('/admin/people');
  t.match(
    site.logged.filter((line) => line.personId === personId),
    [
      { msg: 'signed in', channel: 'browser', from: '127.0.0.1' },
      { msg: 'wrong password', from: '127.0.0.1' },
      { route: '/account/security', form: 'end-others', status: 303 },
      { route: '/admin/people', status: 403, ip: '127.0.0.1' },
    ],
  );
});
