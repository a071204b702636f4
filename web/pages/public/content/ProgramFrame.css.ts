import { style, styleVariants } from '@vanilla-extract/css';
import { hairline, vars } from '../../../theme/tokens.css.ts';

const inset = 'clamp(1.125rem, 3vw, 1.625rem)';

/** Its three parts share their rows with the cards beside it. */
export const card = style({
  position: 'relative',
  display: 'grid',
  gridRow: 'span 3',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridTemplateRows: 'subgrid',
  gap: 0,
  overflow: 'hidden',
  borderRadius: vars.radius.lg,
  background: vars.color.surface,
  boxShadow: `0 0 0 1px ${vars.color.line}, 0 12px 28px -18px rgb(20 38 31 / 0.3)`,
});

export const cover = style({
  display: 'grid',
  alignContent: 'start',
  gap: '0.4rem',
  padding: inset,
  '@media': { screen: { color: '#fff' } },
});

const rings = [3.5, 6.5, 9.5]
  .map(
    (rems) =>
      `radial-gradient(circle at calc(100% - 1rem) 1rem, rgb(255 255 255 / 0.055) ${rems}rem, transparent calc(${rems}rem + 1px))`,
  )
  .join();

export const hue = styleVariants(
  {
    pine: ['#0d3b2f', '#19684f'],
    clay: ['#7f2b0d', '#a8401a'],
    lake: ['#142f52', '#235588'],
    plum: ['#44203f', '#763764'],
  },
  ([from, to]) => ({
    backgroundColor: from,
    backgroundImage: `${rings}, linear-gradient(45deg, ${from}, ${to})`,
  }),
);

export const icon = style({ marginBottom: '0.875rem', color: '#ffd5ba' });
export const kicker = style({ color: '#ffe2cf', fontSize: vars.text.xs, fontWeight: 650 });
export const body = style({
  display: 'grid',
  alignContent: 'start',
  gap: '0.875rem',
  padding: inset,
});

export const foot = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignContent: 'start',
  alignItems: 'start',
  gap: vars.space.md,
  marginInline: inset,
  paddingBlock: `${vars.space.md} ${inset}`,
  borderTop: hairline,
});

export const price = style({ flex: '2 1 14rem' });
export const actions = style({ display: 'grid', gap: vars.space.sm, flex: '1 1 12rem' });
