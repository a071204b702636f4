import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';

export const BATCH = 500;

/** A list as one parameter, so that lists of every length share one prepared statement. */
export const among = (values: string[]) =>
  sql<string>`(select value from json_each(${JSON.stringify(values)}))`;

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
