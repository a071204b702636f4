import { style } from '@vanilla-extract/css';

export const code = style({
  fontFamily: 'ui-monospace, Menlo, Consolas, monospace',
  fontSize: '0.875rem',
  userSelect: 'all',
});
