import t from 'tap';
import { outboxSecret } from '../../../domain/mail/practice-outbox.ts';
import { signUpAs } from '../../support/accounts.ts';
import { startSite } from '../../support/site.ts';

t.test('a practice site shows its mail behind the secret link alone', async (t) => {
  const site = await startSite(t);
  await signUpAs(site, 'new@example.org');
  t.match(
    (await site.visitor().get(`/outbox/${await outboxSecret(site.ports)}`)).html,
    /new@example.org.*href="[^"]+\/auth\/confirm\//s,
  );
  t.equal((await site.visitor().get('/outbox/a-guess')).status, 404);
});

t.test('a live site has no open outbox, and tells staff that mail waits', async (t) => {
  const site = await startSite(t, { env: { BASE_URL: 'https://gain.example.org' } });
  await signUpAs(site, 'new@example.org');
  t.equal((await site.visitor().get(`/outbox/${await outboxSecret(site.ports)}`)).status, 404);
  const page = await (await site.signedIn({ role: 'owner' })).get('/admin/mail');
  t.match(page.text, /No mail is being sent.*new@example.org.*Waiting/);
  t.notMatch(page.html, '/auth/confirm/');
});
