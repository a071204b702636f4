import { style } from '@vanilla-extract/css';
import { hairline, vars } from '../theme/tokens.css.ts';

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  gap: `0 ${vars.space.md}`,
  paddingBlock: '0.625rem',
  borderTop: hairline,
  ':first-child': { borderTop: 0, paddingTop: 0 },
  ':last-child': { paddingBottom: 0 },
});

export const label = style({ flex: '1 0 6rem', maxWidth: '13rem', color: vars.color.muted });

export const value = style({
  flex: '2 1 8.5rem',
  maxWidth: '100%',
  fontWeight: 500,
  whiteSpace: 'pre-line',
});
