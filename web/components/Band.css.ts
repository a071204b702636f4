import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { hairline, onDark, phone, vars, wide } from '../theme/tokens.css.ts';

export const band = style({ paddingBlock: vars.band, scrollMarginTop: '-1.5rem' });

export const tone = styleVariants({
  plain: {},
  white: { background: vars.color.surface, borderBlock: hairline },
  dark: [onDark],
});

export const content = style({
  display: 'flex',
  flexDirection: 'column',
  gap: 'clamp(1.5rem, 4vw, 2.5rem)',
});
export const intro = style({ display: 'grid', gap: '0.75rem', maxWidth: '44rem' });

export const hero = style([
  onDark,
  {
    paddingBlock: 'clamp(2.5rem, 6vw, 4.5rem)',
    '@media': {
      screen: {
        backgroundImage:
          'radial-gradient(55rem 36rem at 85% 5%, rgb(44 138 107 / 0.36), transparent 70%)',
      },
    },
  },
]);

export const split = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'center',
  gap: 'clamp(2rem, 5vw, 4rem)',
  '@media': { [wide]: { gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)' } },
});

export const pitch = style({ display: 'flex', flexDirection: 'column', gap: '1.25rem' });

export const actions = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '0.75rem',
  marginTop: vars.space.sm,
});

globalStyle(`${actions} > *`, { '@media': { [phone]: { flexGrow: 1 } } });
