import { style } from '@vanilla-extract/css';
import { hairline, vars } from '../../../theme/tokens.css.ts';

export const fact = style({ display: 'flex', alignItems: 'flex-start', gap: '0.875rem' });

export const words = style({ minWidth: 0 });

export const tile = style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: '3rem',
  minHeight: '3rem',
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.sm,
  background: vars.color.surface,
  color: vars.color.muted,
});

export const month = style({
  placeSelf: 'stretch',
  background: vars.color.accentSoft,
  color: vars.color.accent,
  fontSize: '0.6875rem',
  fontWeight: 700,
  letterSpacing: '0.06em',
  textAlign: 'center',
  textTransform: 'uppercase',
});

export const day = style({ color: vars.color.text, fontSize: '1.125rem', fontWeight: 700 });
