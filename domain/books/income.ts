import type { LedgerEntry } from '../ledger/ledger.ts';
import { undoReasonOf } from '../ledger/undone.ts';
import { kindNames, productKinds } from '../orders/kinds.ts';
import type { Order } from '../orders/order.ts';
import { totalOf } from '../reports/figures.ts';
import type { Cents } from '../shared/money.ts';

/** A period's entries for one product that are alike in all else, added up. */
export interface EntrySum extends Pick<
  LedgerEntry,
  'productKind' | 'kind' | 'source' | 'reference' | 'amount'
> {
  fees: Cents;
  /** How many of them have a fee that is not known. */
  unknownFees: number;
}

function lineOf(sum: EntrySum) {
  if (sum.kind === 'payment') return 'received';
  if (sum.kind === 'dispute' || sum.kind === 'dispute-reversed') return 'disputes';
  return ({ returned: 'returns', error: 'corrections', none: 'refunds' } as const)[
    undoReasonOf(sum) ?? 'none'
  ];
}

/** Money that left is negative, so the first five add up to the revenue. */
export function incomeOf(sums: EntrySum[]) {
  const lines = { received: 0, refunds: 0, disputes: 0, returns: 0, corrections: 0 };
  for (const sum of sums) lines[lineOf(sum)] += sum.amount;
  return { ...lines, revenue: totalOf(sums, 'amount') };
}

/** Each kind that has rows, in the catalog's order, so that gifts never hide among sales. */
export function byKind<Row extends Pick<Order, 'productKind'>>(rows: Row[]) {
  const groups = Map.groupBy(rows, ({ productKind }) => productKind);
  return productKinds.flatMap((kind) => {
    const own = groups.get(kind);
    return own ? [{ name: kindNames[kind], rows: own }] : [];
  });
}
