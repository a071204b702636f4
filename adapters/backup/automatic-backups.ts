import { globSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { dayOf, type Instant } from '../../domain/shared/time.ts';
import type { DataFolder } from '../system/data-folder.ts';
import { writeBackup } from './write-backup.ts';

/** The backups that the site takes by itself, in its own data folder. */
export function automaticBackups(folder: DataFolder, keep: number) {
  const dailies = () => globSync('daily-*.tar.gz', { cwd: folder.backups }).toSorted();

  async function take(name: string, now: Instant) {
    await mkdir(folder.backups, { recursive: true, mode: 0o700 });
    await writeBackup(folder, join(folder.backups, name), new Date(now));
  }

  return {
    async daily(now: Instant) {
      const name = `daily-${dayOf(now)}.tar.gz`;
      try {
        if (!dailies().includes(name)) await take(name, now);
      } finally {
        // Even after a failure, so that keeping fewer makes room on a full disk. By count, not
        // age, so that a site that was off for a month still has its old ones.
        for (const old of dailies().slice(0, -keep)) await rm(join(folder.backups, old));
      }
    },
    beforeMigration: (migration: string, now: Instant) => take(`before-${migration}.tar.gz`, now),
    newestDaily: () => dailies().at(-1),
  };
}
