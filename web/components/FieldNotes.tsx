import type { ReactNode } from 'react';
import * as styles from './Field.css.ts';
import type { FieldState } from './form-state.ts';

export interface Labeled {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
}

export const notesId = ({ id, error }: FieldState, hint: ReactNode) =>
  hint || error ? `${id}-notes` : undefined;

/** A field's hint and error, which its control names as its description. */
export function FieldNotes({ field, hint }: { field: FieldState; hint: ReactNode }) {
  const id = notesId(field, hint);
  if (!id) return null;
  return (
    <div id={id}>
      {field.error && <p className={styles.error}>{field.error}</p>}
      {hint && <p className={styles.hint}>{hint}</p>}
    </div>
  );
}
