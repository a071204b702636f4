import { createContext, use, type ReactNode } from 'react';
import { PageContext, usePayload } from './page-context.ts';
import type { Payload } from './payload.ts';

/** What a shared page may know: what kind of visitor this is, but never who. */
export const impersonal = (payload: Payload): Payload => ({
  ...payload,
  toast: null,
  viewer: payload.viewer && {
    ...payload.viewer,
    email: '',
    firstName: '',
    lastDay: null,
    seatOf: null,
  },
});

/** The page below the header. A shared page's is the same for all visitors of one kind. */
export function SharedPart({ children }: { children: ReactNode }) {
  const payload = usePayload();
  return (
    <PageContext value={payload.shared ? impersonal(payload) : payload}>{children}</PageContext>
  );
}

/** Set while the server renders a page to keep: what stands in for its personal part. */
export const StandIn = createContext<ReactNode>(null);

export const PersonalPart = ({ children }: { children: ReactNode }) => use(StandIn) ?? children;
