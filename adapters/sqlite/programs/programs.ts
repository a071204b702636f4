import type { Programs } from '../../../domain/programs/ports.ts';
import { builtOnce } from '../built-once.ts';
import type { Db } from '../unit-of-work.ts';

export function sqlitePrograms(db: Db): Programs {
  const all = () => db().selectFrom('programs').selectAll();
  return {
    async save(program) {
      await db()
        .insertInto('programs')
        .values(program)
        .onConflict((same) => same.column('id').doUpdateSet(program))
        .execute();
    },
    find: (id) => all().where('id', '=', id).executeTakeFirst(),
    all: builtOnce(db, () => all().orderBy('position')),
  };
}
