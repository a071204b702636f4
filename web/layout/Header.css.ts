import { createVar, style } from '@vanilla-extract/css';
import { container } from '../components/Page.css.ts';
import {
  belowDesktop,
  desktop,
  hairline,
  outOfSight,
  screenOnly,
  vars,
} from '../theme/tokens.css.ts';

const BAR = '4.25rem';
const BANNER = '2rem';
const bottomEdge = createVar();

export const banner = style({
  height: BANNER,
  overflow: 'hidden',
  background: vars.brand.peach,
  color: vars.brand.night,
  fontSize: vars.text.xs,
  lineHeight: BANNER,
  textAlign: 'center',
});

export const header = style([
  screenOnly,
  {
    vars: { [bottomEdge]: BAR },
    background: vars.color.surface,
    borderBottom: hairline,
    selectors: { [`&:has(${banner})`]: { vars: { [bottomEdge]: `calc(${BAR} + ${BANNER})` } } },
  },
]);

export const skip = style({
  position: 'absolute',
  zIndex: 2,
  margin: vars.space.sm,
  padding: '0.75rem 1rem',
  borderRadius: vars.radius.sm,
  background: vars.color.surface,
  fontWeight: 650,
  selectors: { '&:not(:focus)': { ...outOfSight, padding: 0 } },
});

export const bar = style([
  container.wide,
  { display: 'flex', alignItems: 'center', gap: vars.space.xs, height: BAR },
]);

export const nav = style({
  flex: 1,
  display: 'flex',
  justifyContent: 'flex-end',
  '@media': { [desktop]: { justifyContent: 'center' } },
});

export const toggle = style({ display: 'flex', '@media': { [desktop]: { display: 'none' } } });

const dropdown = {
  position: 'absolute',
  zIndex: 1,
  margin: 0,
  border: hairline,
  background: vars.color.surface,
  color: vars.color.text,
  boxShadow: vars.shadow.raised,
} as const;

export const links = style({
  listStyle: 'none',
  '@media': {
    [belowDesktop]: {
      ...dropdown,
      inset: `${bottomEdge} 0 auto`,
      width: '100%',
      padding: `0.75rem calc(${vars.gutter} - 0.75rem)`,
      borderInline: 0,
    },
    [desktop]: {
      position: 'static',
      display: 'flex',
      gap: 2,
      padding: 0,
      overflow: 'visible',
      border: 0,
      background: 'none',
    },
  },
});

export const link = style({
  display: 'block',
  padding: '0.75rem',
  borderRadius: vars.radius.sm,
  color: vars.color.text,
  fontWeight: 600,
  textDecoration: 'none',
  ':hover': { background: vars.color.sunken },
  selectors: { '&[aria-current]': { background: vars.color.accentSoft, color: vars.color.accent } },
  '@media': { [desktop]: { padding: '0.45rem 0.75rem', fontSize: vars.text.sm } },
});

export const panel = style({
  ...dropdown,
  inset: `calc(${bottomEdge} - 0.5rem) max(0.5rem, 50% - 36rem) auto auto`,
  width: 'min(22rem, 100% - 1rem)',
  padding: '1rem 1.25rem 1.25rem',
  borderRadius: vars.radius.md,
  fontSize: vars.text.sm,
});
