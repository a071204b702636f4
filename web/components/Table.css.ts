import { globalStyle, style } from '@vanilla-extract/css';
import { hairline, narrow, outOfSight, vars } from '../theme/tokens.css.ts';

export const frame = style({
  position: 'relative',
  overflowX: 'auto',
  border: hairline,
  borderRadius: vars.radius.md,
  background: vars.color.surface,
  '@media': { print: { overflow: 'visible', borderRadius: 0 } },
});

export const table = style({
  width: '100%',
  borderCollapse: 'collapse',
  fontSize: vars.text.sm,
  '@media': { [narrow]: { display: 'block' } },
});

globalStyle(`${table} > thead`, {
  background: vars.color.sunken,
  color: vars.color.muted,
  fontSize: vars.text.xs,
  '@media': { [narrow]: outOfSight },
});

globalStyle(`${table} > tbody`, { '@media': { [narrow]: { display: 'block' } } });

globalStyle(`${table} > tbody > tr`, {
  borderTop: hairline,
  breakInside: 'avoid',
  '@media': { [narrow]: { display: 'block', padding: '0.75rem 1rem' } },
});

globalStyle(`${table} > tbody > tr:first-child`, { borderTop: 0 });

globalStyle(`:where(${table}) :is(th, td)`, {
  padding: '0.75rem 0.875rem',
  textAlign: 'start',
  '@media': { [narrow]: { display: 'block', padding: '0.2rem 0' } },
});

globalStyle(`${table} th`, { fontWeight: 600 });

// On a phone each row is a small card, and each cell carries its column's name.
globalStyle(`${table} td[data-label]`, {
  '@media': {
    [narrow]: { display: 'grid', gridTemplateColumns: '6rem minmax(0, 1fr)', gap: '0.75rem' },
  },
});

globalStyle(`${table} td[data-label]::before`, {
  '@media': {
    [narrow]: { content: ['attr(data-label)', 'attr(data-label) / ""'], color: vars.color.muted },
  },
});

globalStyle(`${table} td:has(> div:empty)`, { '@media': { [narrow]: { display: 'none' } } });

export const end = style({
  fontVariantNumeric: 'tabular-nums',
  '@media': { 'print, (min-width: 48rem)': { textAlign: 'end' } },
});
