import { sql } from 'kysely';
import type { EntrySum } from '../../../domain/books/income.ts';
import type { Books } from '../../../domain/books/ports.ts';
import { REFUND_REFERENCE } from '../ledger/by-product.ts';
import { within } from '../reports/counting.ts';
import type { Db } from '../unit-of-work.ts';
import { wholeFee } from './fees.ts';

/** For a row of `invoices`: all its orders. */
const ORDER_IDS = sql`(
  select invoices.orderId union all select id from orders where billedWith = invoices.orderId
)`;

const entriesBefore = (end: number) =>
  sql`ledger where ledger.orderId in ${ORDER_IDS} and +at < ${end}`;

export const sqliteBooks = (db: Db): Books => ({
  async sums(period) {
    const { rows } = await sql<EntrySum>`
      select productKind, kind, source, reference, sum(amount) as amount,
        coalesce(sum(fee), 0) as fees, count(*) - count(fee) as unknownFees
      from (
        select productKind, productId, kind, source, ${sql.raw(REFUND_REFERENCE)} as reference,
          amount, iif(partOf is null, ${wholeFee}, 0) as fee
        from ledger indexed by ledger_by_product where ${within('at', period)}
        -- The order spares a sort, and the limit keeps SQLite from looking each fee up twice.
        order by 1, 2, 3, 4, 5 limit -1
      ) group by productKind, productId, kind, source, reference`.execute(db());
    return rows;
  },

  async shortInvoices(end) {
    const rows = await db()
      .selectFrom('invoices')
      .select(['id', 'number', 'dueOn', 'renews'])
      .select([
        sql<string>`billing ->> 'name'`.as('billedTo'),
        sql<string>`(select json_group_array(json_object('id', id, 'total', total))
          from orders where id in ${ORDER_IDS})`.as('orders'),
        sql<string>`(select json_group_array(json_object(
          'orderId', orderId, 'kind', kind, 'amount', amount, 'source', source, 'reference', reference
        ) order by ledger.rowid) from ${entriesBefore(end)})`.as('entries'),
      ])
      .where('issuedAt', '<', end)
      .where((eb) => eb('status', '!=', 'void').or('voidedAt', '>=', end))
      .where(
        'total',
        '>',
        sql<number>`(select coalesce(sum(amount), 0) from ${entriesBefore(end)})`,
      )
      .orderBy('dueOn')
      .orderBy('number')
      .execute();
    return rows.map((row) => ({
      ...row,
      orders: JSON.parse(row.orders),
      entries: JSON.parse(row.entries),
    }));
  },
});
