import type { ReactNode } from 'react';
import * as styles from './Table.css.ts';
import { hidden } from './Text.css.ts';
import { Text, VisuallyHidden } from './Text.tsx';

export interface Column<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  /** For amounts and counts. */
  align?: 'end';
  /** For a column of buttons, whose header only screen readers need. */
  hideHeader?: boolean;
}

interface TableProps<Item> {
  caption: string;
  /** The first column names the row. */
  columns: Column<Item>[];
  rows: readonly Item[];
  rowKey: (item: Item) => string | number;
  /** Shown instead of a table with no rows. */
  empty?: ReactNode;
}

function Cells<Item>({ columns, item }: { columns: Column<Item>[]; item: Item }) {
  return columns.map(({ header, cell, align, hideHeader }, place) =>
    place === 0 ? (
      <th key={header} scope="row">
        {cell(item)}
      </th>
    ) : (
      <td key={header} data-label={hideHeader ? undefined : header} className={align && styles.end}>
        <div>{cell(item)}</div>
      </td>
    ),
  );
}

export function Table<Item>({ caption, columns, rows, rowKey, empty }: TableProps<Item>) {
  if (rows.length === 0 && empty) return empty;
  return (
    <div className={styles.frame} role="group" aria-label={caption} tabIndex={0}>
      <table className={styles.table}>
        <caption className={hidden}>{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, align, hideHeader }) => (
              <th key={header} scope="col" className={align && styles.end}>
                {hideHeader ? <VisuallyHidden>{header}</VisuallyHidden> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((item) => (
            <tr key={rowKey(item)}>
              <Cells columns={columns} item={item} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell's second, quieter line. */
export const CellNote = ({ children }: { children: ReactNode }) => (
  <Text size="sm" tone="muted">
    {children}
  </Text>
);
