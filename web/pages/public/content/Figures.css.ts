import { style } from '@vanilla-extract/css';
import { hairline, vars } from '../../../theme/tokens.css.ts';

export const figure = style({
  color: vars.color.accent,
  fontSize: 'clamp(2.125rem, 1.7rem + 2vw, 3.25rem)',
  fontWeight: 700,
  letterSpacing: '-0.035em',
  lineHeight: 1.05,
});

export const headlines = style({ padding: 0, listStyle: 'none' });

export const headline = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(6.5rem, 2fr) minmax(0, 3fr)',
  alignItems: 'center',
  gap: vars.space.md,
  paddingBlock: '1.25rem',
  borderTop: hairline,
  ':last-child': { borderBottom: hairline },
});

export const impacts = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: vars.space.md,
  padding: 0,
  listStyle: 'none',
});
