import { style } from '@vanilla-extract/css';
import { desktop, vars } from '../../../theme/tokens.css.ts';

export const agenda = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space.lg,
  '@media': { [desktop]: { gridTemplateColumns: 'minmax(0, 1fr) 18.5rem' } },
});
