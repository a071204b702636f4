import type { Flags } from '../../../domain/staff/ports.ts';
import { paged } from '../paged.ts';
import type { Db } from '../unit-of-work.ts';

export const sqliteFlags = (db: Db): Flags => ({
  async raise(flag) {
    await db()
      .insertInto('flags')
      .values(flag)
      .onConflict((taken) => taken.doNothing())
      .execute();
  },
  open: (page) =>
    paged(
      db().selectFrom('flags').selectAll().where('resolvedAt', 'is', null).orderBy('raisedAt'),
      page,
    ),
  resolve: (key, resolvedAt) =>
    db()
      .updateTable('flags')
      .set({ resolvedAt })
      .where('key', '=', key)
      .where('resolvedAt', 'is', null)
      .returningAll()
      .executeTakeFirst(),
});
