import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/tokens.css.ts';

export const stub = style({
  display: 'grid',
  justifyItems: 'center',
  gap: vars.space.sm,
  paddingBottom: vars.space.lg,
  borderBottom: `2px dashed ${vars.color.line}`,
  textAlign: 'center',
  overflowWrap: 'anywhere',
});

export const code = style({ height: 'auto' });
