import type { Bytes } from '../../shared/ports.ts';
import { isRefusal, type Refusal, type Result } from '../../shared/result.ts';
import type { Entry } from '../entry.ts';
import type { SheetRow, Sheets } from '../sheet.ts';
import type { Reading } from './read-membership.ts';
import { readRow, repeatsHeader } from './read-row.ts';
import { valuesOf, type Values } from './row-values.ts';

export interface ListRow extends SheetRow {
  values: Values;
  entry: Result<Entry>;
}

/** A row of dashes or other marks alone. */
const isRule = ({ cells }: SheetRow) => !cells.some((cell) => /[\p{L}\p{N}]/u.test(cell));

/** The rows below the header, each read or refused. A refusal of the whole file ends them. */
export async function* readList(
  sheets: Sheets,
  bytes: Bytes,
  reading: Reading,
): AsyncIterable<ListRow | Refusal> {
  const { layout } = reading;
  for await (const row of sheets.read(bytes, layout.separator)) {
    if (isRefusal(row)) return yield row;
    if (row.row <= layout.headerRow || isRule(row)) continue;
    const values = valuesOf(row.cells, layout);
    if (!values.ok) yield { ...row, values: {}, entry: values };
    else if (!repeatsHeader(values.value))
      yield { ...row, values: values.value, entry: readRow(values.value, reading) };
  }
}
