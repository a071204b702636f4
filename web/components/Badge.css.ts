import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../theme/tokens.css.ts';

export const tone = styleVariants(vars.tone, ({ text, fill }) => ({
  color: text,
  background: fill,
  vars: { [vars.color.link]: text },
}));

export const badge = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.3rem',
  width: 'fit-content',
  padding: '0.2rem 0.625rem',
  borderRadius: vars.radius.pill,
  fontSize: vars.text.xs,
  fontWeight: 650,
  lineHeight: 1.35,
});
