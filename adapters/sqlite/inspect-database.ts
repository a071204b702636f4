import Sqlite from 'better-sqlite3';
import { isFullDisk } from '../system/full-disk.ts';

/** What is wrong with a database file, a line each. It changes nothing. */
export function databaseFaults(file: string): string[] {
  let connection;
  try {
    connection = new Sqlite(file, { fileMustExist: true });
    const damage = connection.prepare<[], string>('pragma integrity_check(5)').pluck().all();
    const orphans = connection.prepare<[], string>('pragma foreign_key_check').pluck().all();
    return [
      ...damage.filter((line) => line !== 'ok'),
      ...[...new Set(orphans)].map((table) => `${table} refers to a row that is missing`),
    ];
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && !isFullDisk(error)) return [error.message];
    throw error;
  } finally {
    connection?.close();
  }
}
