export const PAGE_SIZE = 50;

/** One page of a list. It carries no total, since counting a long list is the slow part. */
export interface Paged<T> {
  items: T[];
  /** Counted from 1. */
  page: number;
  hasMore: boolean;
}
