import { sql } from 'kysely';

/** A list as one parameter, so that lists of every length share one prepared statement. */
export const among = <Value extends string | number>(values: Value[]) =>
  sql<Value>`(select value from json_each(${JSON.stringify(values)}))`;
