import { Argon2id } from 'oslo/password';
import t from 'tap';
import { argon2Passwords } from '../../../adapters/password/argon2-passwords.ts';
import { totpCodes } from '../../../adapters/password/totp-codes.ts';
import { sizes } from '../../../domain/shared/limits.ts';

t.test('a room of 200 is hashed one at a time, and only an overflow is refused', async (t) => {
  let [running, most] = [0, 0];
  t.capture(Argon2id.prototype, 'hash', async () => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    return String(running--);
  });
  const passwords = argon2Passwords(sizes.passwordQueue);
  const burst = (length) => Promise.all(Array.from({ length }, () => passwords.hash('sixsix')));
  t.ok((await burst(200)).every(({ ok }) => ok));
  t.match((await burst(sizes.passwordQueue + 2)).at(-1), { ok: false, kind: 'too-many' });
  t.equal(most, 1);
});

t.test('checking against no account costs a hash too', async (t) => {
  const hashes = t.capture(Argon2id.prototype, 'hash', Argon2id.prototype.hash);
  t.same(await argon2Passwords(1).verify(undefined, 'sixsix'), { ok: true, value: false });
  t.equal(hashes().length, 1);
});

t.test('codes follow RFC 6238, with one period of drift', async (t) => {
  // The RFC's SHA-1 key, whose code at 59 seconds ends in 287082.
  const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  const periodAt = (seconds) => totpCodes.periodOf(secret, '287082', seconds * 1000);
  t.same([await periodAt(59), await periodAt(89), await periodAt(90)], [1, 1, null]);
});
