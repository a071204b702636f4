export const PAGE_SIZE = 50;

/** One page of a list. It carries no total, since counting a long list is the slow part. */
export interface Paged<T> {
  items: T[];
  /** Counted from 1. */
  page: number;
  hasMore: boolean;
}

/** A page of a list that is short enough to be read whole. */
export const pageOf = <Item>(all: Item[], page: number): Paged<Item> => ({
  items: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
  page,
  hasMore: all.length > page * PAGE_SIZE,
});
