import { globalStyle, style } from '@vanilla-extract/css';
import { hairline, vars } from '../../../theme/tokens.css.ts';

export const row = style({
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  gap: '0.5rem 0.75rem',
  paddingBlock: `0.75rem ${vars.space.md}`,
  borderTop: hairline,
});

globalStyle(`${row} > div`, { flex: '1 1 6rem' });
globalStyle(`${row} > div:first-child`, { flex: '3 1 14rem' });
