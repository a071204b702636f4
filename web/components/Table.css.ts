import { globalStyle, style } from '@vanilla-extract/css';
import { hairline, narrow, outOfSight, vars, wide } from '../theme/tokens.css.ts';
import { badge } from './Badge.css.ts';
import { tone } from './Text.css.ts';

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

globalStyle(`${table} th`, { fontWeight: 600, '@media': { [narrow]: { fontSize: vars.text.md } } });
globalStyle(`${table} th ${tone.muted}`, { fontWeight: 400 });
globalStyle(`${table} ${badge}`, { whiteSpace: 'nowrap' });

// On a phone each row is a small card, and each cell carries its column's name.
globalStyle(`${table} td[data-label]`, {
  '@media': {
    [narrow]: {
      display: 'flex',
      flexWrap: 'wrap',
      alignItems: 'baseline',
      columnGap: vars.space.sm,
    },
  },
});

// A long address moves under its name rather than break in the middle.
globalStyle(`${table} td[data-label] > div`, {
  '@media': { [narrow]: { flex: '1 1 0', maxWidth: '100%' } },
});

globalStyle(`${table} td[data-label]::before`, {
  '@media': {
    [narrow]: {
      content: ['attr(data-label)', 'attr(data-label) / ""'],
      width: '5.5rem',
      fontSize: vars.text.xs,
      color: vars.color.muted,
    },
  },
});

globalStyle(`${table} td[data-label] > div:empty::before`, {
  content: ['"–"', '"–" / ""'],
  color: vars.color.muted,
});

globalStyle(`${table} td:has(> div:empty)`, { '@media': { [narrow]: { display: 'none' } } });

globalStyle(`${table} td:not([data-label])`, {
  '@media': { [narrow]: { paddingTop: vars.space.sm }, [wide]: { textAlign: 'end' } },
});

export const end = style({
  fontVariantNumeric: 'tabular-nums',
  '@media': { 'print, (min-width: 48rem)': { textAlign: 'end' } },
});
