import type { CredentialStore } from '../../../domain/accounts/ports.ts';
import type { Db } from '../unit-of-work.ts';

export const sqliteCredentials = (db: Db): CredentialStore => ({
  find: (personId) =>
    db().selectFrom('credentials').selectAll().where('personId', '=', personId).executeTakeFirst(),
  async save(record) {
    await db().insertInto('credentials').orReplace().values(record).execute();
  },
  async update(personId, changes) {
    await db().updateTable('credentials').set(changes).where('personId', '=', personId).execute();
  },
  async remove(personId) {
    await db().deleteFrom('credentials').where('personId', '=', personId).execute();
  },
});
