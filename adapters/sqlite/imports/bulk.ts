import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../unit-of-work.ts';

export const BATCH = 500;

/** Lends SQLite 48 MB, so that the indexes of 100,000 new people are written once, not again and again. */
export async function withLargeCache<T>(db: Db, work: () => Promise<T>) {
  const { rows } = await sql<{ cache_size: number }>`select * from pragma_cache_size`.execute(db());
  const resize = (size = 0) => sql`pragma cache_size = ${sql.lit(size)}`.execute(db());
  await resize(-48_000);
  return work().finally(() => resize(rows[0]?.cache_size));
}

/** Reads a long list batch by batch, each after the last row read, holding nothing in between. */
export async function* inBatches<Row>(after: (last: Row | undefined) => Promise<Row[]>) {
  for (let rows = await after(undefined); rows.length > 0; rows = await after(rows.at(-1))) {
    yield rows;
    await nextTurn();
  }
}

export async function* oneByOne<Row>(batches: AsyncIterable<Row[]>) {
  for await (const rows of batches) yield* rows;
}
