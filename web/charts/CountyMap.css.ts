import { style } from '@vanilla-extract/css';
import { vars } from '../theme/tokens.css.ts';

export const map = style({
  display: 'block',
  width: '100%',
  maxWidth: '26rem',
  marginInline: 'auto',
  // Small enough that the impact report fits one sheet.
  '@media': { print: { maxWidth: '15.5rem' } },
});

const shade = (fill: string) =>
  style({ fill, stroke: vars.color.control, strokeWidth: 0.5, printColorAdjust: 'exact' });

export const unreached = shade(vars.color.page);
export const shades = ['#bfe3cf', '#74bd9c', vars.brand.leaf, vars.brand.pine].map(shade);
