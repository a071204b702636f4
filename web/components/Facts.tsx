import type { ReactNode } from 'react';
import * as styles from './Facts.css.ts';

/** A fact whose value is empty is left out. */
export const Facts = ({ items }: { items: [label: string, value: ReactNode][] }) => (
  <dl>
    {items.map(([label, value]) =>
      value || value === 0 ? (
        <div key={label} className={styles.row}>
          <dt className={styles.label}>{label}</dt>
          <dd className={styles.value}>{value}</dd>
        </div>
      ) : null,
    )}
  </dl>
);
