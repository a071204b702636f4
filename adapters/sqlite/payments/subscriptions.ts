import { CompiledQuery, sql } from 'kysely';
import type { Subscriptions } from '../../../domain/payments/ports.ts';
import type { Db } from '../unit-of-work.ts';

// Written out, since it runs for every signed-in page.
const ANY_MANAGED = `
  select 1
  from (select ? as id, 0 as given
    union all select id, givenToAddress from organizations where managerId = ?) as holders
  cross join subscriptions on subscriptions.holderId = holders.id
  cross join billingCustomers on billingCustomers.id = customerId
  where status != 'ended' and not stopping and (? or not (given or imported))
  limit 1`;

export const sqliteSubscriptions = (db: Db): Subscriptions => ({
  async save(subscription) {
    await db()
      .insertInto('subscriptions')
      .values(subscription)
      .onConflict((known) => known.column('id').doUpdateSet(subscription))
      .execute();
  },
  ofHolder: (holderId) =>
    db()
      .selectFrom('subscriptions')
      .selectAll()
      .where('holderId', '=', holderId)
      .orderBy(sql`rowid`)
      .execute(),
  async anyManagedBy(personId, confirmed) {
    const query = CompiledQuery.raw(ANY_MANAGED, [personId, personId, Number(confirmed)]);
    return (await db().executeQuery(query)).rows.length > 0;
  },
});
