import { CircleAlert, CircleCheck, Info, Sparkles, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { tone as tones } from './Badge.css.ts';
import type { Tone } from './Badge.tsx';
import { classes } from './classes.ts';
import * as styles from './Notice.css.ts';

const icons = {
  neutral: Info,
  info: Info,
  positive: CircleCheck,
  caution: TriangleAlert,
  critical: CircleAlert,
  accent: Sparkles,
};

interface NoticeProps extends Omit<ComponentProps<'div'>, 'className' | 'style'> {
  tone?: Tone;
  title?: string;
  action?: ReactNode;
}

export function Notice({ tone = 'info', title, action, children, ...rest }: NoticeProps) {
  const Icon = icons[tone];
  return (
    <div className={classes(styles.notice, tones[tone])} {...rest}>
      <Icon size={19} className={styles.icon} />
      <div className={styles.body}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {action}
      </div>
    </div>
  );
}
