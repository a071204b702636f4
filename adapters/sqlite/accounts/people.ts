import type { PersonStore } from '../../../domain/accounts/ports.ts';
import type { Db } from '../unit-of-work.ts';

export function sqlitePeople(db: Db): PersonStore {
  const all = () => db().selectFrom('people').selectAll();
  return {
    async add(person) {
      await db().insertInto('people').values(person).execute();
    },
    async update(id, changes) {
      await db().updateTable('people').set(changes).where('id', '=', id).execute();
    },
    find: (id) => all().where('id', '=', id).executeTakeFirst(),
    findByEmail: (email) => all().where('email', '=', email).executeTakeFirst(),
    withRoles: () => all().where('role', 'is not', null).execute(),
  };
}
