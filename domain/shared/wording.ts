/** 1200.5 as 1,200.5. Not by Intl, whose first use stalls a phone as the page hydrates. */
export const withCommas = (digits: string) =>
  digits.replace(/\d+/, (whole) => whole.replaceAll(/\B(?=(\d{3})+$)/g, ','));

/** 1,200 */
export const formatCount = (count: number) => withCommas(String(Number(count.toFixed(3))));

/** 1 row, or 1,200 rows. */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** One spelling for a name whatever its case and accents, to search and sort by. */
export const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
