import { globalStyle, style } from '@vanilla-extract/css';
import { phone, vars, wide } from '../../../theme/tokens.css.ts';

export const timeline = style({ padding: 0, listStyle: 'none' });

export const entry = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  '@media': { [wide]: { gridTemplateColumns: '10.5rem minmax(0, 1fr)' } },
});

export const date = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: vars.space.sm,
  paddingBottom: vars.space.sm,
  '@media': { [wide]: { flexDirection: 'column', paddingTop: vars.space.md } },
});

export const stop = style({
  position: 'relative',
  paddingBottom: vars.space.lg,
  '@media': {
    [wide]: {
      paddingLeft: '1.75rem',
      borderLeft: `2px dashed ${vars.color.line}`,
      '::before': {
        content: '""',
        position: 'absolute',
        top: '1.5rem',
        left: -7,
        width: 12,
        height: 12,
        borderRadius: '50%',
        background: vars.brand.clay,
        boxShadow: `0 0 0 5px ${vars.color.page}`,
      },
    },
  },
});

export const summary = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: vars.space.md,
});

export const title = style({
  color: 'inherit',
  textDecoration: 'none',
  ':hover': { textDecoration: 'underline' },
});

export const foot = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space.md,
  '@media': { [phone]: { flexDirection: 'column', alignItems: 'stretch' } },
});
globalStyle(`${foot} > a`, { flex: 'none', '@media': { [phone]: { width: '100%' } } });
