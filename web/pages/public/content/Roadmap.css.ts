import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/tokens.css.ts';

export const week = style({ display: 'block', fontSize: vars.text.xs, fontWeight: 500 });

export const name = style({ fontSize: 'clamp(0.75rem, 3.6vw, 1.125rem)' });

export const calendar = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(7, minmax(0, 1fr))',
  gap: '0.375rem',
  fontSize: vars.text.sm,
  fontWeight: 600,
  textAlign: 'center',
});

export const day = style({
  paddingBlock: '0.5rem',
  borderRadius: '0.5rem',
  background: vars.color.sunken,
  color: vars.color.muted,
});

export const stepDay = style([day, { background: vars.color.action, color: vars.color.onAction }]);
