/**
 * Only a refund's reference matters to a sum: it tells a correction from money sent back. SQLite
 * reads this from the index only while a query spells it as the index does.
 */
export const REFUND_REFERENCE = "iif(kind = 'refund', reference, '')";

/**
 * The statement and the reports add entries up in this order, without sorting them. A short period
 * then reads the whole index too, which costs a few milliseconds.
 */
export const byProductIndex = {
  name: 'ledger_by_product',
  expression: `create index ledger_by_product on ledger (productKind, productId, kind, source, ${REFUND_REFERENCE}, id, at, amount, partOf, title)`,
};
