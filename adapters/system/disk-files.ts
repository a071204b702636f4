import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Files } from '../../domain/shared/ports.ts';

export function diskFiles(folder: string): Files {
  const pathOf = (id: string) => join(folder, basename(id));
  const remove = (id: string) => rm(pathOf(id), { force: true });
  return {
    async save(bytes) {
      const id = randomUUID();
      try {
        await writeFile(pathOf(id), bytes, { mode: 0o600, flush: true });
      } catch (error) {
        await remove(id);
        throw error;
      }
      return id;
    },
    read: (id) => createReadStream(pathOf(id)),
    remove,
  };
}
