import { style, styleVariants } from '@vanilla-extract/css';
import { outOfSight, vars } from '../theme/tokens.css.ts';

const heading = { fontWeight: 700 };

export const headingSize = styleVariants({
  sm: { ...heading, fontSize: vars.heading.sm, lineHeight: 1.3 },
  md: { ...heading, fontSize: vars.heading.md, letterSpacing: '-0.012em' },
  lg: { ...heading, fontSize: vars.heading.lg, letterSpacing: '-0.025em', lineHeight: 1.12 },
  xl: {
    ...heading,
    fontSize: vars.heading.xl,
    letterSpacing: '-0.035em',
    lineHeight: 1.04,
    textWrap: 'balance',
  },
});

export const size = styleVariants(vars.text, (fontSize) => ({ fontSize }));

export const tone = styleVariants(
  {
    muted: vars.color.muted,
    accent: vars.color.accent,
    positive: vars.tone.positive.text,
  },
  (color) => ({ color }),
);

export const strong = style({ fontWeight: 650 });
export const centered = style({ textAlign: 'center' });
export const lines = style({ whiteSpace: 'pre-line' });
export const hidden = style(outOfSight);

export const eyebrow = style({
  color: vars.color.accent,
  fontSize: vars.text.xs,
  fontWeight: 700,
  letterSpacing: '0.08em',
  textTransform: 'uppercase',
});

export const link = style({
  fontWeight: 600,
  textDecorationColor: 'color-mix(in srgb, currentColor 45%, transparent)',
  ':hover': { textDecorationColor: 'currentColor' },
});
