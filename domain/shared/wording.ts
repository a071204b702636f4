/** 1,200 */
export const formatCount = (count: number) => count.toLocaleString('en-US');

/** 1 row, or 1,200 rows. */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** One spelling for a name whatever its case and accents, to search and sort by. */
export const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
