import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/tokens.css.ts';

export const rows = style({ display: 'grid', gap: vars.space.sm, maxWidth: '40rem' });

export const row = style({
  position: 'relative',
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
  gridTemplateColumns: 'minmax(0, 2fr)',
  gap: vars.space.sm,
  ':first-child': { alignItems: 'end' },
});
