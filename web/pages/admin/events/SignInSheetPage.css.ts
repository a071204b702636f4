import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../../theme/tokens.css.ts';

export const sheet = style({
  width: '100%',
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  background: vars.color.surface,
  textAlign: 'left',
});

globalStyle(`${sheet} caption`, {
  paddingBottom: vars.space.sm,
  fontWeight: 650,
  textAlign: 'left',
});
globalStyle(`${sheet} tr`, { breakInside: 'avoid' });
globalStyle(`${sheet} :is(th, td)`, {
  height: '2.5rem',
  paddingInline: vars.space.sm,
  border: `1px solid ${vars.color.control}`,
  fontSize: vars.text.sm,
});
