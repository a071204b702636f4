import { createHash } from 'node:crypto';
import { createReadStream, globSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

export const MANIFEST = 'manifest.json';

/** All that a backup holds besides its manifest. */
export const CONTENT = /^(gain\.sqlite|secrets\.json|uploads\/[\w-]+)$/;

export const manifestShape = z.object({
  format: z.literal(1),
  createdAt: z.string(),
  sha256: z.record(z.string(), z.string()),
});

export async function checksumsIn(root: string) {
  const sums: Record<string, string> = {};
  for (const name of globSync('**', { cwd: root })
    .filter((path) => CONTENT.test(path))
    .toSorted()) {
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(join(root, name))) hash.update(chunk);
    sums[name] = hash.digest('hex');
  }
  return sums;
}
