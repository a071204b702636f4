import { globalStyle, style } from '@vanilla-extract/css';
import { narrow, vars } from '../theme/tokens.css.ts';

export const figure = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.md,
  breakInside: 'avoid',
});

export const canvas = style({ display: 'block', overflow: 'visible', fontSize: 14 });
globalStyle(`${canvas} svg`, { overflow: 'visible' });

/** Leaves room around a plot for the labels of its axes. */
export const margins = style({ padding: '0.5rem 1rem 1.75rem 2.25rem' });
export const wideMargins = style({ padding: '0.5rem 1rem 1.75rem 3.75rem' });

export const colors = [
  style({ color: vars.brand.leaf }),
  style({ color: vars.brand.clay }),
  style({ color: vars.tone.info.text }),
];

export const label = style({ fill: vars.color.text });
export const amount = style({ fill: vars.color.text, fontWeight: 700 });
export const tick = style({ fill: vars.color.muted, fontSize: 13 });
export const crowdedTick = style([tick, { '@media': { [narrow]: { display: 'none' } } }]);
export const track = style({ fill: vars.color.sunken });
export const rule = style({ stroke: vars.color.line });
export const point = style({ fill: vars.color.surface, stroke: 'currentColor', strokeWidth: 2.5 });
