import type { Library } from '../../../domain/library/ports.ts';
import { PAGE_SIZE } from '../../../domain/shared/paging.ts';
import { paged } from '../paged.ts';
import type { Db } from '../unit-of-work.ts';

export function sqliteLibrary(db: Db): Library {
  const all = () => db().selectFrom('libraryItems').selectAll().orderBy('position', 'desc');
  return {
    async save(item) {
      await db()
        .insertInto('libraryItems')
        .values(item)
        .onConflict((same) => same.column('id').doUpdateSet(item))
        .execute();
    },
    async remove(id) {
      await db().deleteFrom('libraryItems').where('id', '=', id).execute();
    },
    find: (id) => all().where('id', '=', id).executeTakeFirst(),
    list: (page) => paged(all(), page),
    arrived: () => all().where('arrivedAt', '>', 0).limit(PAGE_SIZE).execute(),
    ofProgram: (programId) => all().where('programId', '=', programId).limit(PAGE_SIZE).execute(),
  };
}
