import { style } from '@vanilla-extract/css';
import { vars, wide } from '../../../theme/tokens.css.ts';

/** The details stand beside the history on a wide screen, and before it on a phone. */
export const layout = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space.lg,
  '@media': { [wide]: { gridTemplate: 'auto 1fr / repeat(2, minmax(0, 1fr))' } },
});

export const details = style({ '@media': { [wide]: { gridRow: 'span 2' } } });
