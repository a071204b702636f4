import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/tokens.css.ts';

export const figure = style({ display: 'grid', justifyItems: 'center', gap: '0.75rem' });

export const map = style({ width: 'min(23rem, max(13rem, 30vw))', height: 'auto' });

export const credit = style({
  color: vars.color.muted,
  fontSize: vars.text.xs,
  textAlign: 'center',
});
