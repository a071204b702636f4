import { sql } from 'kysely';
import { RENEWAL_WINDOW } from '../../../domain/reports/figures.ts';
import type { Reports } from '../../../domain/reports/ports.ts';
import type { Db } from '../unit-of-work.ts';
import { total, within } from './counting.ts';

const net = sql<number>`coalesce(sum(amount), 0)`;

export const moneyReports = (
  db: Db,
): Pick<Reports, 'revenue' | 'revenueByProduct' | 'renewals'> => ({
  revenue: (period) =>
    total(db().selectFrom('ledger').select(net.as('total')).where(within('at', period))),

  revenueByProduct: (period) =>
    db()
      .selectFrom('ledger')
      // Beside max(), SQLite takes the title from the latest entry, so a renamed product stays one.
      .select(['title', net.as('revenue'), sql`max(at)`.as('latest')])
      .where(within('at', period))
      .groupBy(['productKind', 'productId'])
      .orderBy('revenue', 'desc')
      .execute(),

  renewals: (period) =>
    db()
      .selectFrom('terms')
      .select([
        sql<number>`count(*)`.as('due'),
        sql<number>`count(*) filter (where exists (
          select 1 from terms as next
          where next.holderId = terms.holderId and next.source in ('card', 'invoice')
            and next.endedBy is null and next.endsAt > terms.endsAt
            and next.startsAt <= terms.endsAt + ${RENEWAL_WINDOW}
        ))`.as('renewed'),
      ])
      .where(within('endsAt', period))
      .where('source', 'in', ['card', 'invoice'])
      .where('endedBy', 'is', null)
      .executeTakeFirstOrThrow(),
});
