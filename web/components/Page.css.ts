import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { narrow, phone, vars, wide } from '../theme/tokens.css.ts';
import { size } from './Button.css.ts';
import { stack } from './Stack.css.ts';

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

/** On a wide screen the actions stand beside the title, so that the lead has the whole width. */
export const header = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: vars.space.md,
  '@media': {
    [wide]: {
      display: 'grid',
      gridTemplate: '"above above" "title actions" "lead lead" / minmax(0, 1fr) auto',
      columnGap: 0,
    },
  },
});

export const above = style({
  gridArea: 'above',
  display: 'grid',
  gap: '0.75rem',
  width: '100%',
  marginBottom: vars.space.sm,
});
export const title = style({ gridArea: 'title', flex: 'auto', minWidth: 0 });
export const lead = style({
  gridArea: 'lead',
  width: '100%',
  marginTop: vars.space.sm,
  '@media': { [wide]: { maxWidth: '46rem' } },
});

export const actions = style({
  gridArea: 'actions',
  '@media': {
    [narrow]: {
      marginTop: vars.space.xs,
      selectors: { [`${lead} + &`]: { marginTop: vars.space.md } },
    },
    [wide]: { alignSelf: 'start', marginLeft: vars.space.lg },
    [phone]: { selectors: { [`&:has(${size.md})`]: { width: '100%', marginTop: vars.space.md } } },
  },
});

// A title stands closer to what it introduces than to what came before.
globalStyle(`${stack} > :not(${header}) + section:has(> ${header})`, {
  '@media': { screen: { marginTop: vars.space.md } },
});

export const back = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.375rem',
  justifySelf: 'start',
  minHeight: '1.75rem',
  fontSize: vars.text.sm,
  fontWeight: 600,
  textDecoration: 'none',
  ':hover': { textDecoration: 'underline' },
  '@media': { print: { display: 'none' } },
});
