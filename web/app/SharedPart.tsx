import { createContext, use, type ReactNode } from 'react';
import { PageContext, usePayload } from './page-context.ts';
import type { Payload } from './payload.ts';

/** On the server, the markup that an earlier render made from the very same inputs. */
export const KeptMarkup = createContext<string | undefined>(undefined);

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
export function SharedPart({ className, children }: { className: string; children: ReactNode }) {
  const payload = usePayload();
  const kept = use(KeptMarkup);
  return (
    <PageContext value={payload.shared ? impersonal(payload) : payload}>
      {kept ? (
        <div className={className} dangerouslySetInnerHTML={{ __html: kept }} />
      ) : (
        <div className={className}>{children}</div>
      )}
    </PageContext>
  );
}
