import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import * as styles from './Badge.css.ts';
import { classes } from './classes.ts';

export type Tone = keyof typeof styles.tone;

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export const Badge = ({ tone = 'neutral', icon: Icon, children }: BadgeProps) => (
  <span className={classes(styles.badge, styles.tone[tone])}>
    {Icon && <Icon size={14} />}
    {children}
  </span>
);
