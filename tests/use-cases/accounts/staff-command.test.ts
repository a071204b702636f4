import t from 'tap';
import {
  confirmedAccount,
  logIn,
  PASSWORD,
  turnOnTwoStep,
  viewerOf,
} from '../../support/accounts.ts';
import { scratchFolder } from '../../support/product.ts';
import { gain, spawnServer } from '../../support/server.ts';
import { startSite } from '../../support/site.ts';

t.test('gain staff add prints a link that makes an owner on the running site', async (t) => {
  const server = await spawnServer({ DATA_DIR: scratchFolder(t) });
  try {
    const wrong = await gain(['staff', 'add', 'nobody'], server.env);
    t.match(wrong, { code: 1, stderr: /name@example.org/ });

    const { stdout } = await gain(['staff', 'add', 'Avery@Example.org'], server.env);
    t.match(stdout, 'avery@example.org has the role: Owner.');
    const { pathname } = new URL(/http\S+/.exec(stdout)[0]);
    const body = new URLSearchParams({ _form: 'reset', password: PASSWORD });
    const set = await fetch(server.url + pathname, { method: 'POST', body, redirect: 'manual' });
    const cookie = set.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    const staff = await fetch(`${server.url}/admin/staff`, {
      headers: { cookie },
      redirect: 'manual',
    });
    t.equal(staff.status, 200);
  } finally {
    await server.stop();
  }
});

t.test('gain staff gives a lesser role, and clears a lost second step', async (t) => {
  const env = { DATA_DIR: scratchFolder(t) };
  const site = await startSite(t, { env, onDisk: true });
  const email = 'avery@example.org';
  const avery = await confirmedAccount(site, email);
  await turnOnTwoStep(site, avery);

  t.match(await gain(['staff', 'clear-two-step', 'nobody@example.org'], env), {
    code: 1,
    stderr: /No account with that address/,
  });
  const strict = { ...env, STRICT_SECURITY: 'true' };
  t.match(await gain(['staff', 'clear-two-step', email], strict), {
    code: 1,
    stderr: /Add --identity-check/,
  });
  const cleared = await gain(['staff', 'clear-two-step', email, '--identity-check', 'Met'], strict);
  t.match(cleared.stdout, 'Two-step sign-in is off');
  t.match(await site.product.db().selectFrom('auditLog').selectAll().execute(), [
    { after: { 'Identity check': 'Met' } },
  ]);
  t.equal(await viewerOf(avery), null);
  t.equal((await logIn(site, email)).answer.location, '/events');

  await gain(['staff', 'add', email, '--role', 'door'], env);
  t.equal((await site.ports.people.findByEmail(email)).role, 'door');
});
