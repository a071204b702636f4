import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { phone, vars } from '../theme/tokens.css.ts';
import { size } from './Button.css.ts';

export const container = styleVariants({ narrow: 30, medium: 48, wide: 72 }, (rems) => ({
  boxSizing: 'content-box',
  maxWidth: `${rems}rem`,
  marginInline: 'auto',
  paddingInline: vars.gutter,
  '@media': { print: { maxWidth: 'none', paddingInline: 0 } },
}));

export const page = style({
  paddingBlock: `clamp(1.5rem, 5vw, 3.5rem) ${vars.band}`,
  '@media': { print: { paddingBlock: 0 } },
});

export const header = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  justifyContent: 'space-between',
  gap: vars.space.md,
});

export const titles = style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space.sm,
  flex: '1 1 18rem',
  minWidth: 0,
  maxWidth: '46rem',
  selectors: { '&:has(> :only-child)': { flexBasis: 'auto' } },
});

globalStyle(`${header} > :has(${size.md})`, { '@media': { [phone]: { flexBasis: '100%' } } });

export const back = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.375rem',
  alignSelf: 'flex-start',
  minHeight: '1.75rem',
  fontSize: vars.text.sm,
  fontWeight: 600,
  textDecoration: 'none',
  ':hover': { textDecoration: 'underline' },
  '@media': { print: { display: 'none' } },
});
