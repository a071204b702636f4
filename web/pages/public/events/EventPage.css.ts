import { style } from '@vanilla-extract/css';
import { hairline, vars, wide } from '../../../theme/tokens.css.ts';

export const layout = style({
  display: 'grid',
  gridTemplate: '"cover" "main" "side" / minmax(0, 1fr)',
  gap: vars.space.lg,
  maxWidth: '60rem',
  marginInline: 'auto',
  paddingBlock: `clamp(1rem, 4vw, 3rem) ${vars.band}`,
  '@media': {
    [wide]: {
      gridTemplate: '"cover main" auto "side main" 1fr / minmax(0, 5fr) minmax(0, 9fr)',
      columnGap: 'clamp(2rem, 4vw, 3rem)',
    },
  },
});

export const cover = style({ gridArea: 'cover' });
export const main = style({ gridArea: 'main' });
export const side = style({ gridArea: 'side' });

export const label = style({
  paddingBottom: vars.space.sm,
  borderBottom: hairline,
  color: vars.color.muted,
  fontSize: vars.text.sm,
  fontWeight: 600,
});
