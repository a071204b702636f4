import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../theme/tokens.css.ts';

export const gap = styleVariants(vars.space, (space) => ({ gap: space }));

const bare = { listStyle: 'none', padding: 0, minWidth: 0 };

export const stack = style({ ...bare, display: 'flex', flexDirection: 'column' });
export const inline = style({ ...bare, display: 'flex', flexWrap: 'wrap' });
export const grid = style({ ...bare, display: 'grid' });

export const align = styleVariants(
  { start: 'flex-start', center: 'center', baseline: 'baseline' },
  (alignItems) => ({ alignItems }),
);

export const justify = styleVariants(
  { center: 'center', between: 'space-between' },
  (justifyContent) => ({ justifyContent }),
);

/** At most this many columns, and fewer once they would get narrower than the given width. */
const upTo = (count: number, narrowest: string) => ({
  gridTemplateColumns: `repeat(auto-fill, minmax(min(100%, max(${narrowest}, 100% / ${count + 1} + 1px)), 1fr))`,
});

export const columns = styleVariants({
  2: upTo(2, '15rem'),
  3: upTo(3, '14rem'),
  /** Two short fields, which stay side by side in a narrow card. */
  pair: upTo(2, '10rem'),
  4: {
    gridTemplateColumns: 'minmax(0, 1fr)',
    '@media': {
      '(min-width: 34rem)': { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
      '(min-width: 66rem)': { gridTemplateColumns: 'repeat(4, minmax(0, 1fr))' },
    },
  },
  stats: { gridTemplateColumns: 'repeat(auto-fit, minmax(8.25rem, 1fr))' },
  aside: {
    gridTemplateColumns: 'minmax(0, 1fr)',
    alignItems: 'start',
    '@media': { '(min-width: 56rem)': { gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 3fr)' } },
  },
});
