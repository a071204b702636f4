import type { Rows } from '../../../domain/imports/sheet.ts';
import type { Needs } from '../../../domain/ports.ts';
import { ok, type Result } from '../../../domain/shared/result.ts';
import { dayOf } from '../../../domain/shared/time.ts';

export function csvFile(
  { sheets, clock }: Needs<'sheets' | 'clock'>,
  name: string,
  rows: Result<Rows>,
) {
  if (!rows.ok) return rows;
  const filename = `gain-${name}-${dayOf(clock.now())}.csv`;
  return ok({ type: 'text/csv; charset=utf-8', filename, body: sheets.write(rows.value) });
}
