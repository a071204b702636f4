import { createContext, use } from 'react';
import { usePayload } from '../app/page-context.ts';
import type { Submission } from '../app/payload.ts';

export interface FormIdentity {
  name: string;
  /** Tells apart the copies of one form on a page, such as one per row. */
  instance?: string | number;
}

export const formKey = ({ name, instance }: FormIdentity) =>
  instance === undefined ? name : `${name}:${instance}`;

/** The server's answer, if it was this form that it sent back. */
export function useRefusal(form: FormIdentity): Submission | null {
  const { submission } = usePayload();
  return submission?.form === formKey(form) ? submission : null;
}

interface FormState {
  id: string;
  /** What the fields show instead of their defaults, and their errors. */
  entered: Pick<Submission, 'values' | 'errors'> | null;
  /** What is being posted right now. */
  posting: FormData | null;
}

export const FormContext = createContext<FormState>({ id: '', entered: null, posting: null });

export const fieldId = (formId: string, name: string) => `${formId}${name}`;

export function useField(name: string) {
  const { id, entered, posting } = use(FormContext);
  return {
    id: fieldId(id, name),
    busy: posting !== null,
    error: entered?.errors.find((error) => error.field === name)?.message,
    /** Null until the form is sent back. Empty for a box that was left unticked. */
    typed: entered && [entered.values[name] ?? []].flat(),
  };
}

export type FieldState = ReturnType<typeof useField>;
