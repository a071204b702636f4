import type { OneTimeCodes } from '../../domain/accounts/ports.ts';

const totp = async (secret: string, label = '') =>
  new (await import('otpauth')).TOTP({ issuer: 'G.A.I.N.', label, secret });

export const totpCodes: OneTimeCodes = {
  newSecret: async (size) => new (await import('otpauth')).Secret({ size }).base32,
  setupUri: async (secret, email) => (await totp(secret, email)).toString(),
  async periodOf(secret, token, timestamp) {
    if (!/^\d{6}$/.test(token)) return null;
    const codes = await totp(secret);
    const isRight = codes.validate({ token, timestamp, window: 0 }) !== null;
    return isRight ? codes.counter({ timestamp }) : null;
  },
};
