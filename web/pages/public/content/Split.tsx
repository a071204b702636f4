import type { ReactNode } from 'react';
import { Eyebrow, Heading, Stack, Text } from '../../../components/index.ts';
import * as styles from './Split.css.ts';

interface SplitProps {
  eyebrow: string;
  title: string;
  lead?: string;
  /** More under the introduction. */
  beside?: ReactNode;
  children: ReactNode;
}

/** An introduction, with what it introduces at its side. */
export const Split = ({ eyebrow, title, lead, beside, children }: SplitProps) => (
  <div className={styles.split}>
    <Stack>
      <Eyebrow>{eyebrow}</Eyebrow>
      <Heading size="lg">{title}</Heading>
      {lead && (
        <Text size="lg" tone="muted">
          {lead}
        </Text>
      )}
      {beside}
    </Stack>
    {children}
  </div>
);
