import { sql } from 'kysely';
import type { AuditLog } from '../../../domain/staff/ports.ts';
import { paged } from '../paged.ts';
import type { Db } from '../unit-of-work.ts';

export const sqliteAuditLog = (db: Db): AuditLog => ({
  async add(entry) {
    await db().insertInto('auditLog').values(entry).execute();
  },
  list({ subjectId }, page) {
    const all = db()
      .selectFrom('auditLog')
      .selectAll()
      .orderBy('at', 'desc')
      .orderBy(sql`rowid`, 'desc');
    return paged(subjectId ? all.where('subjectId', '=', subjectId) : all, page);
  },
  concerning: (subjectIds, text) =>
    db()
      .selectFrom('auditLog')
      .selectAll()
      .where((is) =>
        is.or([
          is('subjectId', 'in', subjectIds),
          sql<boolean>`instr("before" || "after", ${text})`,
        ]),
      )
      .execute(),
  async reword(id, words) {
    await db().updateTable('auditLog').set(words).where('id', '=', id).execute();
  },
});
