import { style } from '@vanilla-extract/css';
import { hairline, phone, screenOnly, vars } from '../theme/tokens.css.ts';

export const list = style([
  screenOnly,
  {
    display: 'flex',
    flexWrap: 'wrap',
    gap: vars.space.xs,
    padding: vars.space.xs,
    border: hairline,
    borderRadius: '0.875rem',
    background: vars.color.sunken,
    '@media': { [phone]: { gap: 0 } },
  },
]);

export const compact = style({ width: 'fit-content', '@media': { [phone]: { width: 'auto' } } });

export const tab = style({
  flex: '1 1 auto',
  padding: '0.5rem clamp(0.5rem, 2.5vw, 1rem)',
  borderRadius: vars.radius.sm,
  color: vars.color.muted,
  fontSize: vars.text.sm,
  fontWeight: 650,
  textAlign: 'center',
  textDecoration: 'none',
  ':hover': { color: vars.color.text },
  selectors: {
    '&:is([aria-selected=true], [aria-current=true])': {
      background: vars.color.surface,
      color: vars.color.text,
      boxShadow: `0 0 0 1px ${vars.color.control}, ${vars.shadow.card}`,
      '@media': { '(forced-colors: active)': { textDecoration: 'underline' } },
    },
  },
  // Four fit on one line of the narrowest phone, and more wrap in threes.
  '@media': {
    [phone]: {
      padding: '0.625rem 0.25rem',
      fontSize: '0.875rem',
      selectors: { ':has(> :nth-child(5)) > &': { flexBasis: '30%' } },
    },
  },
});
