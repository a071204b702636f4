import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile } from './Card.tsx';
import * as styles from './List.css.ts';
import { Inline } from './Stack.tsx';
import { Text } from './Text.tsx';

export const CheckList = ({ items }: { items: readonly ReactNode[] }) => (
  <ul className={styles.checks}>
    {items.map((item, place) => (
      <li key={place}>{item}</li>
    ))}
  </ul>
);

export const Rows = ({ children }: { children: ReactNode }) => (
  <ul className={styles.rows}>{children}</ul>
);

interface RowProps {
  icon?: LucideIcon;
  title: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export const Row = ({ icon, title, actions, children }: RowProps) => (
  <li className={styles.row}>
    {icon && <IconTile icon={icon} />}
    <div className={styles.rowText}>
      <Text as="div" strong>
        {title}
      </Text>
      {children && (
        <Text as="div" size="sm" tone="muted">
          {children}
        </Text>
      )}
    </div>
    {actions && <Inline>{actions}</Inline>}
  </li>
);

/** A line with an icon before it: a date, a place, a duration. */
export const Detail = ({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) => (
  <p className={styles.detail}>
    <Icon size={18} className={styles.detailIcon} />
    <span className={styles.detailText}>{children}</span>
  </p>
);
