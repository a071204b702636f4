import type { ReactNode } from 'react';
import { buttonClass, type ButtonLook } from './Button.tsx';
import * as styles from './Confirm.css.ts';
import { useRefusal } from './form-state.ts';
import { Form, SubmitButton, type FormProps } from './Form.tsx';

interface ConfirmProps extends Pick<FormProps, 'name' | 'instance' | 'action' | 'values'> {
  /** On the button that opens the question. */
  label: ReactNode;
  /** On the button that does it. */
  confirm: string;
  size?: ButtonLook['size'];
  tone?: 'critical' | 'primary';
  /** What will happen, and any fields. */
  children: ReactNode;
}

/** An action that takes two presses, because it cannot be undone. */
export function Confirm(props: ConfirmProps) {
  const { label, confirm, size = 'sm', tone = 'critical', children, ...form } = props;
  const refused = useRefusal(form) !== null;
  return (
    <details open={refused}>
      <summary className={buttonClass({ tone: tone === 'critical' ? 'wary' : 'secondary', size })}>
        {label}
      </summary>
      <div className={styles.question}>
        <Form {...form}>
          {children}
          <SubmitButton tone={tone} size={size}>
            {confirm}
          </SubmitButton>
        </Form>
      </div>
    </details>
  );
}
