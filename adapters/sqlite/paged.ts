import type { SelectQueryBuilder, Simplify } from 'kysely';
import { PAGE_SIZE, type Paged } from '../../domain/shared/paging.ts';

export async function paged<Db, Table extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, Table, Row>,
  page: number,
): Promise<Paged<Simplify<Row>>> {
  const rows = await query
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .execute();
  return { items: rows.slice(0, PAGE_SIZE), page, hasMore: rows.length > PAGE_SIZE };
}
