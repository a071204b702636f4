import { sql } from 'kysely';
import { productIn } from '../../../domain/orders/places/title.ts';
import type { Figures } from '../../../domain/reports/figures.ts';
import type { Reports } from '../../../domain/reports/ports.ts';
import type { Db } from '../unit-of-work.ts';
import { total, within } from './counting.ts';

const net = sql<number>`coalesce(sum(amount), 0)`;

export const moneyReports = (db: Db): Pick<Reports, 'revenue' | 'revenueByProduct'> => ({
  revenue: (period) =>
    total(db().selectFrom('ledger').select(net.as('total')).where(within('at', period))),

  async revenueByProduct(period) {
    // Beside max(), SQLite takes the title from the latest entry, so a renamed product stays one.
    const { rows } = await sql<Figures['products'][number]>`
      select productKind, title, ${net} as revenue, max(at) as latest
      from ledger indexed by ledger_by_product where ${within('at', period)}
      group by productKind, productId order by revenue desc`.execute(db());
    return rows.map((row) => ({ ...row, title: productIn(row.title) }));
  },
});
