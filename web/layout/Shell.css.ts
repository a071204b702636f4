import { style } from '@vanilla-extract/css';
import { belowDesktop, desktop, hairline, vars } from '../theme/tokens.css.ts';

export const shell = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space.lg,
  boxSizing: 'content-box',
  maxWidth: '72rem',
  margin: '0 auto',
  padding: `${vars.space.md} ${vars.gutter} ${vars.band}`,
  '@media': {
    [desktop]: {
      gridTemplateColumns: '12.5rem minmax(0, 1fr)',
      gap: vars.space.xl,
      paddingTop: vars.space.xl,
    },
    print: { display: 'block', maxWidth: 'none', padding: 0 },
  },
});

export const toggle = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space.sm,
  width: '100%',
  minHeight: '2.75rem',
  padding: '0.5rem 0.875rem',
  border: hairline,
  borderRadius: vars.radius.sm,
  background: vars.color.surface,
  fontWeight: 650,
  cursor: 'pointer',
  '@media': { [desktop]: { display: 'none' } },
});

export const sections = style({
  border: 0,
  color: 'inherit',
  '@media': {
    [belowDesktop]: {
      position: 'fixed',
      zIndex: 1,
      inset: 'auto 0 0',
      overflow: 'auto',
      width: '100%',
      maxHeight: '85dvh',
      padding: `${vars.space.lg} ${vars.space.md}`,
      borderRadius: `${vars.radius.lg} ${vars.radius.lg} 0 0`,
      background: vars.color.surface,
      '::backdrop': { background: 'rgb(10 42 34 / 0.5)' },
    },
    [desktop]: {
      position: 'static',
      display: 'block',
      width: 'auto',
      padding: 0,
      overflow: 'visible',
      background: 'none',
    },
  },
});

export const group = style({
  padding: '0 0.625rem 0.25rem',
  color: vars.color.muted,
  fontSize: '0.75rem',
  fontWeight: 700,
  letterSpacing: '0.07em',
  textTransform: 'uppercase',
});

export const links = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(8.75rem, 1fr))',
  padding: 0,
  listStyle: 'none',
});

export const link = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.sm,
  padding: '0.625rem',
  borderRadius: vars.radius.sm,
  color: vars.color.text,
  fontSize: vars.text.sm,
  fontWeight: 550,
  textDecoration: 'none',
  ':hover': { background: vars.color.sunken },
  selectors: { '&[aria-current]': { background: vars.color.action, color: vars.color.onAction } },
  '@media': { [desktop]: { paddingBlock: '0.4rem' } },
});
