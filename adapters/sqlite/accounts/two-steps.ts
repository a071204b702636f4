import type { TwoStepStore } from '../../../domain/accounts/ports.ts';
import type { Db } from '../unit-of-work.ts';

export const sqliteTwoSteps = (db: Db): TwoStepStore => ({
  all: () => db().selectFrom('twoSteps').selectAll().execute(),
  find: (personId) =>
    db().selectFrom('twoSteps').selectAll().where('personId', '=', personId).executeTakeFirst(),
  async save(record) {
    await db().insertInto('twoSteps').orReplace().values(record).execute();
  },
  async update(personId, changes) {
    await db().updateTable('twoSteps').set(changes).where('personId', '=', personId).execute();
  },
  async remove(personId) {
    await db().deleteFrom('twoSteps').where('personId', '=', personId).execute();
  },
});
