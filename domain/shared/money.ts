/** Whole US cents. */
export type Cents = number;

const dollars = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  trailingZeroDisplay: 'stripIfInteger',
});
const exactDollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** $297 or $248.50, as on a price tag. */
export const formatPrice = (amount: Cents) => dollars.format(amount / 100);

/** $297.00, as in the books. */
export const formatAmount = (amount: Cents) => exactDollars.format(amount / 100);

/** 1200.00, as typed in a field or read by a spreadsheet. */
export const plainDollars = (amount: Cents) => (amount / 100).toFixed(2);

/** Reads "248.5" or "$1,200" without floating point. Null when it is not an amount. */
export function parseDollars(text: string): Cents | null {
  const match = /^\$?\s*(?=\.?\d)(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d{0,2}))?$/.exec(text.trim());
  if (!match) return null;
  const [, whole = '', fraction = ''] = match;
  return Number(whole.replaceAll(',', '')) * 100 + Number(fraction.padEnd(2, '0'));
}
