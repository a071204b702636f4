import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import * as styles from './Disclosure.css.ts';

interface DisclosureProps {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}

export const Disclosure = ({ summary, open, children }: DisclosureProps) => (
  <details className={styles.box} open={open}>
    <summary className={styles.summary}>
      <span>{summary}</span>
      <ChevronDown size={18} className={styles.chevron} />
    </summary>
    <div className={styles.content}>{children}</div>
  </details>
);
