import { assignVars, createGlobalTheme, style } from '@vanilla-extract/css';

const daylight = {
  page: '#fbf8f3',
  surface: '#ffffff',
  sunken: '#f4eee4',
  text: '#14261f',
  muted: '#505f58',
  line: '#e4ddd0',
  control: '#7b857f',
  accent: '#a93d14',
  accentSoft: '#fdebdf',
  action: '#11483a',
  actionHover: '#0a2a22',
  onAction: '#ffffff',
  link: '#11604b',
  focus: '#c2491a',
};

/** Georgia's own colors: longleaf pine, peach and red clay, on warm paper. */
export const vars = createGlobalTheme(':root', {
  color: daylight,
  brand: { night: '#0a2a22', pine: '#11483a', leaf: '#2c8a6b', peach: '#ffab7a', clay: '#c2491a' },
  tone: {
    neutral: { text: '#3f4c46', fill: '#efeae0' },
    info: { text: '#17497a', fill: '#e7f0fa' },
    positive: { text: '#0f5a3c', fill: '#e1f3e8' },
    caution: { text: '#6f4700', fill: '#fdf1d3' },
    critical: { text: '#a81d1d', fill: '#fdeaea' },
    accent: { text: '#8f310d', fill: '#ffe2cf' },
  },
  space: { none: '0px', xs: '0.25rem', sm: '0.5rem', md: '1rem', lg: '1.5rem', xl: '2.5rem' },
  gutter: 'clamp(1rem, 4vw, 2rem)',
  band: 'clamp(3rem, 7vw, 5.5rem)',
  text: {
    xs: '0.8125rem',
    sm: '0.9375rem',
    md: '1rem',
    lg: 'clamp(1.0625rem, 1rem + 0.3vw, 1.1875rem)',
  },
  heading: {
    sm: '1.125rem',
    md: 'clamp(1.25rem, 1.15rem + 0.4vw, 1.4375rem)',
    lg: 'clamp(1.75rem, 1.35rem + 1.6vw, 2.5rem)',
    xl: 'clamp(2.25rem, 1.4rem + 3.6vw, 4rem)',
  },
  radius: { sm: '0.625rem', md: '1rem', lg: '1.5rem', pill: '99rem' },
  shadow: {
    card: '0 1px 2px rgb(20 38 31 / 0.05)',
    raised: '0 2px 4px rgb(20 38 31 / 0.05), 0 18px 40px -14px rgb(20 38 31 / 0.25)',
  },
});

export const phone = 'screen and (max-width: 30rem)';
export const wide = 'screen and (min-width: 48rem)';
export const narrow = 'screen and (max-width: 47.99rem)';
export const desktop = 'screen and (min-width: 66rem)';
export const belowDesktop = 'screen and (max-width: 65.99rem)';

/** Swaps the colors, so that every component also works on dark green. Paper stays white. */
export const onDark = style({
  color: vars.color.text,
  '@media': {
    screen: {
      backgroundColor: vars.brand.night,
      vars: assignVars(vars.color, {
        page: vars.brand.night,
        surface: '#12382e',
        sunken: '#1a463a',
        text: '#ffffff',
        muted: '#bfd3ca',
        line: '#28564a',
        control: '#7fa396',
        accent: vars.brand.peach,
        accentSoft: '#1f4d40',
        action: vars.brand.peach,
        actionHover: '#ffc5a1',
        onAction: vars.brand.night,
        link: '#ffc5a1',
        focus: vars.brand.peach,
      }),
    },
  },
});

export const screenOnly = style({ '@media': { print: { display: 'none !important' } } });

export const outOfSight = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

export const hairline = `1px solid ${vars.color.line}`;
