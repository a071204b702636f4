import { style } from '@vanilla-extract/css';
import { vars } from '../theme/tokens.css.ts';

export const logo = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.625rem',
  width: 'fit-content',
  color: vars.color.text,
  fontSize: '1.3125rem',
  fontWeight: 800,
  letterSpacing: '0.01em',
  textDecoration: 'none',
});
