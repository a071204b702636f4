import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import * as styles from './Text.css.ts';

const sizeByLevel = { 1: 'lg', 2: 'md', 3: 'sm', 4: 'sm' } as const;

interface HeadingProps {
  level?: keyof typeof sizeByLevel;
  size?: keyof typeof styles.headingSize;
  id?: string;
  children: ReactNode;
}

// The skip link and every navigation lead here, past the sidebar's links.
const startOfContent = { id: 'main', tabIndex: -1 };

export function Heading({ level = 2, size = sizeByLevel[level], ...rest }: HeadingProps) {
  const Tag = `h${level}` as const;
  return (
    <Tag className={styles.headingSize[size]} {...(level === 1 && startOfContent)} {...rest} />
  );
}

interface TextProps {
  as?: 'p' | 'span' | 'div';
  size?: keyof typeof styles.size;
  tone?: keyof typeof styles.tone;
  strong?: boolean;
  centered?: boolean;
  /** Keeps the line breaks of text that someone typed. */
  lines?: boolean;
  id?: string;
  children: ReactNode;
}

export function Text({ as: Tag = 'p', size, tone, strong, centered, lines, ...rest }: TextProps) {
  const className = classes(
    size && styles.size[size],
    tone && styles.tone[tone],
    strong && styles.strong,
    centered && styles.centered,
    lines && styles.lines,
  );
  return <Tag className={className || undefined} {...rest} />;
}

export const Eyebrow = ({ children }: { children: ReactNode }) => (
  <p className={styles.eyebrow}>{children}</p>
);

export const VisuallyHidden = ({ children }: { children: ReactNode }) => (
  <span className={styles.hidden}>{children}</span>
);
