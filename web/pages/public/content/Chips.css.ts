import { style } from '@vanilla-extract/css';
import { hairline, vars } from '../../../theme/tokens.css.ts';

export const chip = style({
  padding: '0.45rem 0.95rem',
  border: hairline,
  borderRadius: '1.25rem',
  background: vars.color.surface,
  fontSize: vars.text.sm,
  fontWeight: 550,
});
