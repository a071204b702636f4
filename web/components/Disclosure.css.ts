import { globalStyle, style } from '@vanilla-extract/css';
import { hairline, vars } from '../theme/tokens.css.ts';

export const box = style({
  border: hairline,
  borderRadius: vars.radius.sm,
  background: vars.color.surface,
});

export const summary = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space.md,
  padding: '0.75rem 1rem',
  borderRadius: vars.radius.sm,
  fontWeight: 650,
  cursor: 'pointer',
});

export const chevron = style({
  transition: 'rotate 150ms',
  selectors: { '[open] > summary > &': { rotate: '180deg' } },
});

export const content = style({
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space.md,
  padding: '0.25rem 1rem 1rem',
});

export const question = style({
  maxWidth: '28rem',
  marginTop: vars.space.sm,
  padding: vars.space.md,
  border: hairline,
  borderRadius: vars.radius.sm,
  background: vars.color.page,
  fontWeight: 400,
  textAlign: 'start',
});

globalStyle('summary::-webkit-details-marker', { display: 'none' });

// Without scripts, this is what shows a refused form inside a closed disclosure.
globalStyle('details:has([data-form-error])::details-content', {
  '@media': { '(scripting: none)': { contentVisibility: 'visible' } },
});
