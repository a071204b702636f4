import type { ComponentProps } from 'react';
import { TextField } from './Field.tsx';

/** Somebody else's address, which the browser must not fill with the viewer's own. */
export const OtherEmailField = (props: Omit<ComponentProps<typeof TextField>, 'name'>) => (
  <TextField name="email" type="email" autoComplete="off" required={!props.optional} {...props} />
);
