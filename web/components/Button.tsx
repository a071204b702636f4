import { Printer, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import * as styles from './Button.css.ts';
import { classes } from './classes.ts';
import { Anchor, type Destination } from './TextLink.tsx';

export interface ButtonLook {
  tone?: keyof typeof styles.tone;
  size?: keyof typeof styles.size;
  /** Fills the width of its parent. */
  full?: boolean;
  icon?: LucideIcon;
}

export const buttonClass = ({ tone = 'primary', size = 'md', full }: ButtonLook) =>
  classes(styles.button, styles.tone[tone], styles.size[size], styles.width[full ? 'full' : 'own']);

export type ButtonProps = ButtonLook & Omit<ComponentProps<'button'>, 'className' | 'style'>;

export function Button({ tone, size, full, icon: Icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={buttonClass({ tone, size, full })} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

type ButtonLinkProps = ButtonLook & Destination & { 'aria-label'?: string; children: ReactNode };

export function ButtonLink({ tone, size, full, icon: Icon, children, ...rest }: ButtonLinkProps) {
  return (
    <Anchor className={buttonClass({ tone, size, full })} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </Anchor>
  );
}

export const PrintButton = () => (
  <span className={styles.needsScript}>
    <Button tone="secondary" icon={Printer} full onClick={() => window.print()}>
      Print
    </Button>
  </span>
);
