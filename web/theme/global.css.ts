import { globalStyle } from '@vanilla-extract/css';
import { vars } from './tokens.css.ts';

globalStyle('*, ::before, ::after', { boxSizing: 'border-box' });

// The room below keeps whatever has the focus clear of a toast.
globalStyle('html', { WebkitTextSizeAdjust: '100%', scrollPaddingBlock: `${vars.space.lg} 5rem` });

globalStyle('body', {
  margin: 0,
  background: vars.color.page,
  color: vars.color.text,
  font: `400 1rem/1.55 Figtree, sans-serif`,
  overflowWrap: 'break-word',
  textWrapStyle: 'pretty',
  WebkitFontSmoothing: 'antialiased',
  '@media': { print: { background: 'none', fontSize: '11pt' } },
});

globalStyle('h1, h2, h3, h4, p, ul, ol, dl, dd, figure, fieldset', { margin: 0 });
globalStyle('h1, h2, h3, h4', { lineHeight: 1.2, breakAfter: 'avoid' });
globalStyle('button, input, select, textarea', { font: 'inherit', color: 'inherit' });
globalStyle('img, svg', { maxWidth: '100%', verticalAlign: 'middle' });
globalStyle('.lucide', { flex: 'none' });
globalStyle('strong', { fontWeight: 650 });
globalStyle('code', { fontSize: '0.9em', overflowWrap: 'anywhere' });
globalStyle('[hidden]', { display: 'none !important' });

globalStyle('a', {
  color: vars.color.link,
  textUnderlineOffset: '0.2em',
  textDecorationThickness: 1,
});

globalStyle(':focus-visible', { outline: `3px solid ${vars.color.focus}`, outlineOffset: 2 });
globalStyle(':is(h1, section, div)[tabindex="-1"]:not([role])', { outline: 'none' });
globalStyle('::selection', { background: vars.brand.peach, color: vars.brand.night });

globalStyle('*', {
  '@media': { '(prefers-reduced-motion: reduce)': { transition: 'none !important' } },
});

// Phones too old for popovers show a menu while its button or the menu itself is touched.
const withoutPopovers = (display: string) => ({
  '@supports': { 'not selector(:popover-open)': { display } },
});
globalStyle(':where([popover])', withoutPopovers('none'));
globalStyle(
  ':where(:is(:hover, :focus-within) + [popover], [popover]:is(:hover, :focus-within))',
  withoutPopovers('block'),
);

globalStyle('summary::-webkit-details-marker', { display: 'none' });
// Without scripts, this is what shows a refused form inside a closed disclosure.
globalStyle('details:has([data-form-error])::details-content', {
  '@media': { '(scripting: none)': { contentVisibility: 'visible' } },
});
