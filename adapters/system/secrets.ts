import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes } from 'node:crypto';
import type { Secrets } from '../../domain/shared/ports.ts';
import type { Keyring } from './keyring.ts';

const CIPHER = 'aes-256-gcm';
const NONCE = 12;
const TAG = 16;

const keyFor = (master: Buffer, purpose: string) =>
  Buffer.from(hkdfSync('sha256', master, '', purpose, 32));

function decrypt(key: Buffer, box: Buffer): string | null {
  try {
    const decipher = createDecipheriv(CIPHER, key, box.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAuthTag(box.subarray(-TAG));
    return Buffer.concat([decipher.update(box.subarray(NONCE, -TAG)), decipher.final()]).toString();
  } catch {
    return null;
  }
}

export const nodeSecrets = (keyring: Keyring): Secrets => ({
  token: () => randomBytes(24).toString('base64url'),
  digest: (token) => hash('sha256', token, 'base64url'),
  seal(purpose, text) {
    const nonce = randomBytes(NONCE);
    const cipher = createCipheriv(CIPHER, keyFor(keyring[0], purpose), nonce);
    const parts = [nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()];
    return Buffer.concat(parts).toString('base64url');
  },
  unseal(purpose, sealed) {
    const box = Buffer.from(sealed, 'base64url');
    const readings = keyring.map((master) => decrypt(keyFor(master, purpose), box));
    return readings.find((text) => text !== null) ?? null;
  },
});
