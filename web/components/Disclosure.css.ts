import { style } from '@vanilla-extract/css';
import { hairline, vars } from '../theme/tokens.css.ts';

export const box = style({
  border: hairline,
  borderRadius: vars.radius.sm,
  background: vars.color.surface,
});

export const summary = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space.md,
  padding: '0.75rem 1rem',
  borderRadius: vars.radius.sm,
  fontWeight: 650,
  cursor: 'pointer',
});

export const chevron = style({
  transition: 'rotate 150ms',
  selectors: { '[open] > summary > &': { rotate: '180deg' } },
});

export const content = style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space.md,
  padding: '0.25rem 1rem 1rem',
});
