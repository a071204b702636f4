import { globalStyle, style } from '@vanilla-extract/css';
import { hairline, outOfSight, vars, wide } from '../../../theme/tokens.css.ts';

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

// Where a row fits on one line, the first row's labels head the columns.
globalStyle(`${row} + ${row}`, {
  '@media': { [wide]: { padding: `0 0 ${vars.space.sm}`, border: 0 } },
});
globalStyle(`${row}:first-child`, { '@media': { [wide]: { paddingBottom: vars.space.sm } } });
globalStyle(`${row} + ${row} label`, { '@media': { [wide]: outOfSight } });
