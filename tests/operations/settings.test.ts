import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { readConfig } from '../../server/config/read-config.ts';
import { scratchFolder } from '../support/product.ts';
import { gain, spawnServer } from '../support/server.ts';

const BASE_URL = 'https://gain.example.org';
const stripe = (key) => ({ STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: 'whsec_x' });

t.test('the mode follows the address', async (t) => {
  t.match(readConfig({}), { mode: 'practice', port: 3000, host: 'localhost', trustedProxies: [] });
  t.equal(readConfig({ BASE_URL: '', PORT: ' ' }).mode, 'practice');
  t.equal(readConfig({ BASE_URL: 'http://localhost:8080' }).mode, 'practice');
  t.equal(readConfig({ BASE_URL: 'http://192.168.1.20:3000' }).mode, 'practice');
  t.equal(readConfig({ BASE_URL: 'https://10.example.org' }).mode, 'live');
  t.match(readConfig({ BASE_URL: `${BASE_URL}/` }), { mode: 'live', baseUrl: /org$/ });
  t.equal(readConfig({ BASE_URL, SITE_MODE: 'practice' }).mode, 'practice');
});

t.test('a mail password never travels unencrypted to another machine', async (t) => {
  const urlFor = (SMTP_URL) => readConfig({ SMTP_URL, MAIL_FROM: 'hello@example.org' }).smtp.url;
  const remote = 'smtp://user:p%40ss@mail.example.org:587';
  t.equal(urlFor(remote), `${remote}?requireTLS=true`);
  for (const kept of [
    'smtp://user:pass@localhost:25',
    'smtp://relay:25',
    `${remote}?requireTLS=false`,
  ])
    t.equal(urlFor(kept), kept);
});

t.test('a public relay that may decline encryption is noted for the doctor', async (t) => {
  const isNoted = (SMTP_URL) =>
    readConfig({ SMTP_URL, MAIL_FROM: 'a@example.org' }).smtp.tlsOptional;
  const urls = [
    'smtp://mail.example.org',
    'smtp://mail.example.org?requireTLS=true',
    'smtp://user:pass@mail.example.org',
    'smtps://mail.example.org',
    'smtp://relay',
    'smtp://10.0.0.5',
  ];
  t.same(urls.filter(isNoted), ['smtp://mail.example.org']);
});

t.test('STRICT_SECURITY lets nothing leave the machine without verified TLS', async (t) => {
  const given = { STRICT_SECURITY: 'true', MAIL_FROM: 'hello@example.org' };
  const urlFor = (SMTP_URL) => readConfig({ ...given, SMTP_URL }).smtp.url;
  for (const url of ['smtp://relay', 'smtp://10.0.0.5:25', 'smtp://mail.example.org'])
    t.equal(urlFor(url), `${url}?requireTLS=true`);
  for (const url of ['smtp://localhost:25', 'smtp://[::1]', 'smtp://relay?name=a&requireTLS=true'])
    t.equal(urlFor(url), url);

  for (const [name, value] of [
    ['SMTP_URL', 'smtp://relay?requireTLS=false'],
    ['SMTP_URL', 'smtp://relay?requireTLS=0'],
    ['SMTP_URL', 'smtps://relay?tls.rejectUnauthorized=false'],
    ['SMTP_URL', 'smtps://relay?secured=true'],
    ['SMTP_URL', 'smtp://relay?name=gain&port=25'],
    ['NODE_TLS_REJECT_UNAUTHORIZED', '0'],
    ['BASE_URL', 'http://gain.example.org'],
    ['STRIPE_API_URL', 'http://stripe.example.org'],
  ]) {
    t.throws(() => readConfig({ ...given, [name]: value }), new RegExp(`${name} must.*STRICT`));
    t.ok(readConfig({ ...given, [name]: value, STRICT_SECURITY: '' }), 'it works without');
  }
});

t.test('a secret can come from a file', async (t) => {
  const file = join(scratchFolder(t), 'key');
  const env = { ...stripe(''), STRIPE_SECRET_KEY_FILE: file };
  t.throws(() => readConfig(env), /STRIPE_SECRET_KEY_FILE must name a file/);
  writeFileSync(file, 'rk_test_filed\n');
  t.equal(readConfig(env).stripe.secretKey, 'rk_test_filed');
  t.equal(readConfig({ ...env, ...stripe('sk_test_set') }).stripe.secretKey, 'sk_test_set');
});

t.test('a wrong setting is named', async (t) => {
  const cases = [
    [{ PORT: 'eighty' }, /PORT must/],
    [{ BASE_URL: 'gain.example.org' }, /BASE_URL must be an address/],
    [{ BASE_URL: `${BASE_URL}/site` }, /BASE_URL must have no path/],
    [{ SITE_MODE: 'staging' }, /SITE_MODE must/],
    [{ SITE_MODE: 'live' }, /BASE_URL must be set/],
    [{ STRIPE_SECRET_KEY: 'sk_test_x' }, /STRIPE_WEBHOOK_SECRET must be set/],
    [stripe('pk_test_x'), /STRIPE_SECRET_KEY must be a secret key/],
    [stripe('sk_live_x'), /STRIPE_SECRET_KEY is a live key/],
    [{ BASE_URL, ...stripe('sk_test_x') }, /STRIPE_SECRET_KEY is a test key/],
    [{ SMTP_URL: 'mail.example.org' }, /SMTP_URL must/],
    [{ SMTP_URL: 'smtp://mail.example.org' }, /MAIL_FROM must be set/],
    [{ TRUST_PROXY: 'true' }, /TRUST_PROXY must list addresses/],
    [{ TRUST_PROXY: '1' }, /TRUST_PROXY must list addresses/],
    [{ MIN_PASSWORD_LENGTH: '4' }, /MIN_PASSWORD_LENGTH must/],
    [{ MASTER_KEY: 'a password' }, /MASTER_KEY must be 32 random bytes/],
    [{ LOG_URL: 'udp://logs.example.org' }, /LOG_URL must look like tls:/],
    [{ LOG_URL: 'tls:logs' }, /LOG_URL must look like tls:/],
  ];
  for (const [env, message] of cases) t.throws(() => readConfig(env), message);
});

t.test('a wrong setting stops the start, without a stack trace or the value', async (t) => {
  const { code, stderr } = await gain(['serve'], { STRIPE_SECRET_KEY: 'my-private-key' });
  t.equal(code, 1);
  t.match(stderr, 'STRIPE_SECRET_KEY');
  t.notMatch(stderr, /my-private-key|\n +at /);
});

t.test('a data folder keeps its first mode and takes one server', async (t) => {
  const DATA_DIR = scratchFolder(t);
  const live = await spawnServer({ DATA_DIR, BASE_URL });
  t.notMatch(live.printed(), '/outbox/');
  t.match(await gain(['serve'], live.env), { code: 1, stderr: /already running/ });
  t.match(await gain(['serve'], { ...live.env, DATA_DIR: scratchFolder(t) }), {
    code: 1,
    stderr: /PORT \d+/,
  });
  t.equal(await live.stop(), 0);
  t.match(await gain(['serve'], { DATA_DIR }), {
    code: 1,
    stderr: /holds a live site.*Set BASE_URL/,
  });
});
