import type { Roadmaps } from '../../../domain/library/ports.ts';
import type { Db } from '../unit-of-work.ts';

export const sqliteRoadmaps = (db: Db): Roadmaps => ({
  async save(progress) {
    await db()
      .insertInto('roadmaps')
      .values(progress)
      .onConflict((same) => same.column('personId').doUpdateSet(progress))
      .execute();
  },
  find: (personId) =>
    db().selectFrom('roadmaps').selectAll().where('personId', '=', personId).executeTakeFirst(),
  async remove(personId) {
    await db().deleteFrom('roadmaps').where('personId', '=', personId).execute();
  },
});
