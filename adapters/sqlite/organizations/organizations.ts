import { sql } from 'kysely';
import type { OrganizationStore } from '../../../domain/organizations/ports.ts';
import type { Db } from '../unit-of-work.ts';

export function sqliteOrganizations(db: Db): OrganizationStore {
  const all = () => db().selectFrom('organizations').selectAll();
  return {
    async add(organization) {
      await db().insertInto('organizations').values(organization).execute();
    },
    async update(id, changes) {
      await db().updateTable('organizations').set(changes).where('id', '=', id).execute();
    },
    find: (id) => all().where('id', '=', id).executeTakeFirst(),
    named: (name) =>
      all()
        .where(sql`name collate nocase`, '=', name)
        .orderBy('createdAt')
        .execute(),
    managedBy: (personId) => all().where('managerId', '=', personId).orderBy('createdAt').execute(),
  };
}
