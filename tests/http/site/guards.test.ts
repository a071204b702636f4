import { Readable } from 'node:stream';
import Fastify from 'fastify';
import { sql } from 'kysely';
import t from 'tap';
import { accountRates, addressRates, sizes } from '../../../domain/shared/limits.ts';
import { requireDeclaredAccess } from '../../../server/plugins/declared-access.ts';
import { localPath } from '../../../server/site/local-path.ts';
import { PAYLOAD_TYPE } from '../../../web/app/payload.ts';
import { startSite } from '../../support/site.ts';

const BASE_URL = 'https://gain.example.org';
const signUp = (n = 0) => ({
  firstName: 'Test',
  lastName: 'Person',
  email: `new${n}@example.org`,
  password: 'a private phrase',
});

t.test('pages carry a strict policy, and need nothing inline', async (t) => {
  const site = await startSite(t, { env: { BASE_URL } });
  const { headers, html } = await site.visitor().get('/membership');
  t.match(
    headers['content-security-policy'],
    /default-src 'none';script-src 'self';style-src 'self'/,
  );
  t.notMatch(headers['content-security-policy'], 'unsafe');
  t.match(headers, {
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'strict-transport-security': /max-age/,
  });
  t.notMatch(html, / style="|<script>|<style/);
});

t.test('a post from another site is refused', async (t) => {
  const site = await startSite(t, { env: { BASE_URL } });
  const post = (headers) => site.visitor().post('/auth', 'login', {}, headers);
  for (const headers of [
    { origin: 'https://other.example.org' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    t.match(await post(headers), { status: 403, text: /another site/ });
  }
  t.equal((await post({ origin: BASE_URL })).status, 400);
});

t.test('a route that does not declare its access stops the start', async (t) => {
  const app = Fastify();
  requireDeclaredAccess(app);
  t.throws(() => app.get('/forgotten', () => 'open'), /does not declare its access/);
});

t.test('a return path stays on the site', async (t) => {
  t.equal(localPath('/events?a=1#b', '/'), '/events?a=1#b');
  for (const path of [
    '//example.org',
    '/\\example.org',
    '/\t/example.org',
    '/.//example.org',
    '/a/..//example.org',
    'https://example.org',
    '/a\r\nb: c',
    '',
  ]) {
    t.equal(localPath(path, '/fallback'), '/fallback', JSON.stringify(path));
  }
});

t.test('an oversized post is refused in words', async (t) => {
  const site = await startSite(t);
  const page = await site.visitor().post('/auth', 'login', { email: 'x'.repeat(sizes.body) });
  t.match(page, { status: 413, text: /Shorten it/ });
});

t.test('a broken or endless multipart post is refused in words', async (t) => {
  // The parser logs each of these as an error of its own.
  const site = await startSite(t, { expectErrors: true });
  const post = async (type, payload) => {
    const headers = { 'content-type': `multipart/form-data${type}` };
    return (await site.app.inject({ method: 'POST', url: '/contact', headers, payload }))
      .statusCode;
  };
  const part = '--b\r\nContent-Disposition: form-data; name="name"';
  t.equal(await post('', 'no boundary'), 400);
  t.equal(await post('; boundary=b', 'no parts'), 400);
  t.equal(await post('; boundary=b', `${part}\r\n\r\ncut off`), 400);
  t.equal(await post('; boundary=b', `${part}; filename="a.txt"\r\n\r\ncut off`), 400);
  t.equal(await post('; boundary=b', Readable.from([`${part}\r\n\r\nx\r\n--b--`])), 413);
});

t.test('a forwarded address counts only from a trusted proxy', async (t) => {
  async function usesUpAnother(env) {
    const site = await startSite(t, { env });
    const post = (from) =>
      site.visitor().post('/contact', 'inquiry', {}, { 'x-forwarded-for': from });
    for (let use = 0; use < addressRates.inquiries.max; use++)
      await post(`203.0.113.${use}, 198.51.100.1`);
    t.match(await post('198.51.100.1'), { status: 429, text: /Try again in/ });
    return (await post('198.51.100.2')).status === 429;
  }
  t.equal(await usesUpAnother({}), true);
  t.equal(await usesUpAnother({ TRUST_PROXY: '127.0.0.1' }), false);
});

t.test('one IPv6 network cannot use up an account’s tries by changing address', async (t) => {
  const site = await startSite(t, { env: { TRUST_PROXY: 'loopback' } });
  const guess = (from) =>
    site.visitor().post('/auth', 'login', signUp(), { 'x-forwarded-for': from });
  for (let n = 1; n <= accountRates.failedSignIns.max; n++) await guess(`2001:db8::${n}`);
  t.equal((await guess('2001:db8::ffff')).status, 429);
  t.equal((await guess('2001:db8:1::1')).status, 400);
});

t.test('the routes that draw a PDF share one limit', async (t) => {
  const site = await startSite(t);
  const member = await site.signedIn();
  const invoice = '/invoices/none/invoice.pdf';
  const payloadOnly = { accept: PAYLOAD_TYPE };
  for (let use = 1; use < addressRates.pdfs.max; use++) await member.get(invoice, payloadOnly);
  t.equal((await member.get(invoice)).status, 404);
  t.equal((await member.get(invoice)).status, 429);
  t.equal((await member.get('/account/certificates/none/pdf')).status, 429);
  t.equal((await member.get('/events.ics')).status, 200);
});

t.test('over HTTPS every cookie is bound to this host and hidden from scripts', async (t) => {
  const site = await startSite(t, { env: { BASE_URL } });
  const { headers } = await (await site.signedIn()).post('/auth/sign-out', 'sign-out');
  t.equal(headers['set-cookie'].length, 2, 'the session and the toast');
  for (const cookie of headers['set-cookie'])
    t.match(cookie, /^__Host-.*; Path=\/; HttpOnly; Secure; SameSite=Lax/);
});

t.test('a full disk gives an error page, and the site goes on once there is room', async (t) => {
  const site = await startSite(t, { onDisk: true, expectErrors: true });
  const pragma = async (text) =>
    (await sql.raw(`pragma ${text}`).execute(site.product.db())).rows[0];
  await pragma('max_page_count = 1');
  let page;
  let n = 0;
  do page = await site.visitor().post('/auth', 'sign-up', signUp(++n));
  while (page.status < 500 && n < 50);
  t.match(page, { status: 500, text: /Something went wrong on our side/ });
  t.notMatch(page.text, /sqlite|disk/i);
  t.notOk(await site.ports.people.findByEmail(signUp(n).email), 'no half of an account is left');
  t.equal((await site.visitor().get('/')).status, 200);

  await pragma('max_page_count = 1000000');
  await site.visitor().post('/auth', 'sign-up', signUp(n));
  t.ok(await site.ports.people.findByEmail(signUp(n).email));
  t.same(await pragma('integrity_check'), { integrity_check: 'ok' });
});
