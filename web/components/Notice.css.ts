import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../theme/tokens.css.ts';

export const notice = style({
  display: 'flex',
  gap: '0.75rem',
  padding: '0.875rem 1rem',
  border: '1px solid color-mix(in srgb, currentColor 22%, transparent)',
  borderRadius: vars.radius.sm,
  fontSize: vars.text.sm,
  textAlign: 'start',
});

export const icon = style({ marginTop: 2 });

export const body = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '0.375rem',
  flex: 1,
});

globalStyle(`${body} > :is(a, form)`, { marginTop: vars.space.xs });
