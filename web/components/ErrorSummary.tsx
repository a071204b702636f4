import { useEffect, useRef, type MouseEvent } from 'react';
import type { FormError } from '../app/payload.ts';
import { fieldId } from './form-state.ts';
import * as styles from './Form.css.ts';
import { Notice } from './Notice.tsx';

// Following the link would be a navigation, which would drop what was typed.
function focusField(event: MouseEvent, id: string) {
  event.preventDefault();
  document.getElementById(id)?.focus();
}

/** With a form's id, it links to that form's fields. */
export function ErrorSummary({ errors, formId }: { errors: FormError[]; formId?: string }) {
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const enclosing = (inner?: Element | null) => inner?.parentElement?.closest('details');
    for (let box = enclosing(alert.current); box; box = enclosing(box)) box.open = true;
    alert.current?.focus();
  }, [errors]);

  return (
    <div className={styles.summary} data-form-error={formId && ''}>
      <Notice ref={alert} tone="critical" role="alert" tabIndex={-1} autoFocus>
        <ul className={styles.errors}>
          {errors.map(({ field, message }, place) => {
            const id = formId && field && fieldId(formId, field);
            return (
              <li key={place}>
                {id ? (
                  <a href={`#${id}`} onClick={(event) => focusField(event, id)}>
                    {message}
                  </a>
                ) : (
                  message
                )}
              </li>
            );
          })}
        </ul>
      </Notice>
    </div>
  );
}
