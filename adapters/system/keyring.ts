import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';

const stored = z.object({ keys: z.tuple([z.base64()], z.base64()) });

/** The newest key comes first and encrypts. The others only decrypt. */
export type Keyring = [Buffer, ...Buffer[]];

function write(file: string, keys: Buffer[]) {
  const text = JSON.stringify({ keys: keys.map((key) => key.toString('base64')) });
  writeFileSync(`${file}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

export function openKeyring(file: string): Keyring {
  if (!existsSync(file)) write(file, [randomBytes(32)]);
  const [newest, ...older] = stored.parse(JSON.parse(readFileSync(file, 'utf8'))).keys;
  const decode = (key: string) => Buffer.from(key, 'base64');
  return [decode(newest), ...older.map(decode)];
}

export const addKey = (file: string) => write(file, [randomBytes(32), ...openKeyring(file)]);

export const retireOlderKeys = (file: string) => write(file, [openKeyring(file)[0]]);
