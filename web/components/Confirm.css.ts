import { style } from '@vanilla-extract/css';
import { hairline, vars } from '../theme/tokens.css.ts';

export const question = style({
  maxWidth: '28rem',
  marginTop: vars.space.sm,
  padding: vars.space.md,
  border: hairline,
  borderRadius: vars.radius.sm,
  background: vars.color.page,
  fontWeight: 400,
  textAlign: 'start',
});
