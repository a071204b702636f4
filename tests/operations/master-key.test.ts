import { randomBytes } from 'node:crypto';
import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import t from 'tap';
import { confirmedAccount, logIn, turnOnTwoStep, viewerOf } from '../support/accounts.ts';
import { scratchFolder, startProduct } from '../support/product.ts';
import { gain, spawnServer } from '../support/server.ts';
import { startSite } from '../support/site.ts';

const [KEY, NEXT_KEY] = [randomBytes(32).toString('base64'), randomBytes(32).toString('hex')];

t.test('a master key', async (t) => {
  const DATA_DIR = scratchFolder(t);
  const { ports, product } = await startProduct(t, { env: { DATA_DIR }, onDisk: true });
  const siteKey = product.keyring[0].toString('base64');
  const sealed = ports.secrets.seal('test', 'kept');
  const backup = join(scratchFolder(t), 'site.tar.gz');
  const stored = () => readFileSync(product.folder.secrets, 'utf8');
  const startAndStop = async (env) => (await spawnServer({ DATA_DIR, ...env })).stop();

  async function keepsItsKey(env) {
    const site = await startProduct(t, { env: { DATA_DIR, ...env }, onDisk: true });
    return site.ports.secrets.unseal('test', sealed) === 'kept';
  }

  await t.test('takes the site’s key out of the data folder and of new backups', async (t) => {
    const MASTER_KEY_FILE = join(scratchFolder(t), 'key');
    writeFileSync(MASTER_KEY_FILE, `${KEY}\n`);
    t.ok(stored().includes(siteKey));
    await startAndStop({ MASTER_KEY_FILE });
    t.notOk(stored().includes(siteKey));
    t.match(await gain(['backup', backup], { DATA_DIR }), { code: 0 });
    t.notOk(gunzipSync(readFileSync(backup)).includes(siteKey));
    t.ok(await keepsItsKey({ MASTER_KEY: KEY }));
  });

  await t.test('that is missing or wrong stops each command, and changes nothing', async (t) => {
    const before = stored();
    for (const [command, MASTER_KEY] of [
      ['serve', ''],
      ['serve', NEXT_KEY],
      ['doctor', ''],
      ['rotate-secrets', NEXT_KEY],
    ])
      t.match(await gain([command], { DATA_DIR, MASTER_KEY }), {
        code: 1,
        stderr: /^\S+ is encrypted. Set MASTER_KEY/,
      });
    t.equal(stored(), before);
  });

  await t.test('is replaced by a start with both, and outlasts a rotation', async (t) => {
    await startAndStop({ MASTER_KEY: `${NEXT_KEY},${KEY}` });
    t.match(await gain(['rotate-secrets'], { DATA_DIR, MASTER_KEY: NEXT_KEY }), { code: 0 });
    t.ok(await keepsItsKey({ MASTER_KEY: NEXT_KEY }));
    await t.rejects(keepsItsKey({ MASTER_KEY: KEY }), /is encrypted/);
  });

  await t.test('is asked for after a restore, but the records open without it', async (t) => {
    const env = { DATA_DIR: scratchFolder(t), MASTER_KEY: NEXT_KEY };
    t.match(await gain(['restore', backup], env), { code: 0, stdout: /add to MASTER_KEY/ });
    t.ok(await keepsItsKey({ ...env, MASTER_KEY: `${NEXT_KEY},${KEY}` }));
    rmSync(join(env.DATA_DIR, 'secrets.json'));
    t.match(await gain(['doctor'], env), { code: 0, stdout: /passes the integrity check/ });
    t.notOk(await keepsItsKey(env));
  });
});

t.test('after a lost master key, a recovery code still signs someone in', async (t) => {
  const [DATA_DIR, email] = [scratchFolder(t), 'mayor@example.org'];
  const start = (MASTER_KEY) => startSite(t, { env: { DATA_DIR, MASTER_KEY }, onDisk: true });
  const before = await start(KEY);
  const { recoveryCodes } = await turnOnTwoStep(before, await confirmedAccount(before, email));
  rmSync(before.product.folder.secrets);
  t.match(await gain(['rotate-secrets'], { DATA_DIR, MASTER_KEY: NEXT_KEY }), { code: 0 });

  const device = await logIn(await start(NEXT_KEY), email);
  const { challenge } = device.answer.props;
  await device.post('/auth', 'second-step', { challenge, code: recoveryCodes[0] });
  t.match(await viewerOf(device), { email });
});

for (const command of ['serve', 'rotate-secrets']) {
  t.test(`after an upgrade, ${command} leaves a backup that the older release opens`, async (t) => {
    const env = { DATA_DIR: scratchFolder(t), MASTER_KEY: KEY };
    await gain(['restore', join(import.meta.dirname, '../fixtures/releases/0.1.0.tar.gz')], env);
    const stored = () => readFileSync(join(env.DATA_DIR, 'secrets.json'), 'utf8');
    const older = stored();
    if (command === 'serve') await (await spawnServer(env)).stop();
    else await gain([command], env);
    t.match(stored(), 'sealed');
    const [backup] = globSync(join(env.DATA_DIR, 'backups/before-*'));
    t.ok(gunzipSync(readFileSync(backup)).includes(older));
  });
}
