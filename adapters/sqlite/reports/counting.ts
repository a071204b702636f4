import { sql, type SqlBool } from 'kysely';
import type { Period } from '../../../domain/reports/period.ts';

export const within = (column: string, { from, until }: Period) =>
  sql<SqlBool>`${sql.ref(column)} >= ${from} and ${sql.ref(column)} < ${until}`;

export const rowCount = sql<number>`count(*)`.as('total');

export const total = async (query: { executeTakeFirstOrThrow(): Promise<{ total: number }> }) =>
  (await query.executeTakeFirstOrThrow()).total;
