import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/tokens.css.ts';

export const banner = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.md,
  padding: 'clamp(1rem, 3vw, 1.375rem) clamp(1rem, 3vw, 1.625rem)',
  borderRadius: vars.radius.md,
  background: `linear-gradient(100deg, ${vars.brand.peach}, #ffd9b8)`,
  color: vars.brand.night,
  fontSize: vars.text.lg,
  fontWeight: 650,
  lineHeight: 1.35,
});
