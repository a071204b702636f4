import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import * as styles from './Stack.css.ts';

export type Gap = keyof typeof styles.gap;

interface Arrangement {
  as?: 'div' | 'ul' | 'ol' | 'li' | 'section' | 'article' | 'span';
  gap?: Gap;
  align?: keyof typeof styles.align;
  id?: string;
  children: ReactNode;
}

export function Stack({ as: Tag = 'div', gap = 'md', align, ...rest }: Arrangement) {
  const className = classes(styles.stack, styles.gap[gap], align && styles.align[align]);
  return <Tag className={className} {...rest} />;
}

/** A row that wraps. */
export function Inline({
  as: Tag = 'div',
  gap = 'sm',
  align = 'center',
  justify,
  ...rest
}: Arrangement & { justify?: keyof typeof styles.justify }) {
  const placement = classes(styles.align[align], justify && styles.justify[justify]);
  return <Tag className={classes(styles.inline, styles.gap[gap], placement)} {...rest} />;
}

export function Grid({
  as: Tag = 'div',
  gap = 'md',
  align,
  columns = 2,
  ...rest
}: Arrangement & { columns?: keyof typeof styles.columns }) {
  const placement = classes(styles.columns[columns], align && styles.align[align]);
  return <Tag className={classes(styles.grid, styles.gap[gap], placement)} {...rest} />;
}
