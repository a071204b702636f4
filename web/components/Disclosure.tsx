import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass, type ButtonLook } from './Button.tsx';
import * as styles from './Disclosure.css.ts';
import { useRefusal } from './form-state.ts';
import { Form, SubmitButton, type FormProps } from './Form.tsx';

interface DisclosureProps {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}

export const Disclosure = ({ summary, open, children }: DisclosureProps) => (
  <details className={styles.box} open={open}>
    <summary className={styles.summary}>
      <span>{summary}</span>
      <ChevronDown size={18} className={styles.chevron} />
    </summary>
    <div className={styles.content}>{children}</div>
  </details>
);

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
      <summary className={buttonClass({ tone: 'secondary', size })}>{label}</summary>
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
