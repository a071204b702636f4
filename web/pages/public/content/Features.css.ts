import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/tokens.css.ts';

export const feature = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignContent: 'start',
  alignItems: 'center',
  gap: '0.5rem 1rem',
  '@media': { '(min-width: 34rem)': { gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.75rem' } },
});

export const text = style({ gridColumn: '1 / -1', color: vars.color.muted });

export const numeral = style({
  display: 'flex',
  alignItems: 'center',
  gap: '0.75rem',
  '@media': {
    '(min-width: 66rem)': {
      selectors: {
        'li:not(:last-child) > &::after': {
          content: '""',
          flex: 1,
          borderTop: `2px dotted ${vars.color.control}`,
        },
      },
    },
  },
});

export const disc = style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: '2.5rem',
  height: '2.5rem',
  borderRadius: '50%',
  background: vars.color.action,
  color: vars.color.onAction,
  fontWeight: 700,
});
