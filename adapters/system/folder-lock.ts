import Sqlite from 'better-sqlite3';
import { OperatorError } from '../../domain/shared/operator-error.ts';
import type { DataFolder } from './data-folder.ts';

/**
 * Claims the folder for one server or restore, and returns how to let it go. SQLite's file lock
 * ends with its process, so a crash leaves nothing to clean up.
 */
export function lockFolder({ root, lock }: DataFolder): () => void {
  const holder = new Sqlite(lock, { timeout: 1000 });
  try {
    holder.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    holder.close();
    if (!(error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY')) throw error;
    throw new OperatorError(`A site is already running on ${root}. Stop it first.`);
  }
  return () => holder.close();
}
