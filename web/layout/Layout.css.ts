import { keyframes, style } from '@vanilla-extract/css';
import { screenOnly, vars } from '../theme/tokens.css.ts';

export const frame = style({
  display: 'flex',
  flexDirection: 'column',
  minHeight: '100vh',
  '@media': { print: { display: 'block', minHeight: 0 } },
});

/** Tall enough that the footer starts below the fold, and so cannot shift while a page streams. */
export const main = style({
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  '@media': { screen: { minHeight: 'calc(100vh - 4.25rem)' }, print: { display: 'block' } },
});

export const fallback = style({
  order: -1,
  paddingBlock: vars.space.md,
  selectors: { [`${main}:has([data-form-error]) > &`]: { display: 'none' } },
});

const grow = keyframes({ from: { scale: '0 1' }, to: { scale: '0.9 1' } });

/** Stays out of sight unless the wait is long enough to notice. */
export const loading = style([
  screenOnly,
  {
    position: 'fixed',
    inset: '0 0 auto',
    zIndex: 3,
    height: 3,
    background: vars.brand.clay,
    transformOrigin: 'left',
    animation: `${grow} 8s cubic-bezier(0.1, 0.8, 0.2, 1) 300ms both`,
    '@media': { '(prefers-reduced-motion: reduce)': { animationDuration: '1ms' } },
  },
]);
