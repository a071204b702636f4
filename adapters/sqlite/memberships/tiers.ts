import type { Tiers } from '../../../domain/memberships/ports.ts';
import { builtOnce } from '../built-once.ts';
import type { Db } from '../unit-of-work.ts';

export function sqliteTiers(db: Db): Tiers {
  const all = () => db().selectFrom('tiers').selectAll();
  return {
    async save(tier) {
      await db().insertInto('tiers').orReplace().values(tier).execute();
    },
    get: (id) => all().where('id', '=', id).executeTakeFirstOrThrow(),
    all: builtOnce(db, () => all().orderBy('id')),
  };
}
