import { coveredUntil, isPaidFor, type Term } from '../memberships/term.ts';
import { DAY, type Instant } from '../shared/time.ts';

export const RENEWAL_LEAD = 90 * DAY;

/**
 * The end of a membership whose renewal invoice is due, or null. Its last paid year must have been
 * paid by invoice. Days that staff added to that year move the end, and the invoice with it.
 */
export function renewalDue(terms: Term[], now: Instant): Instant | null {
  const end = coveredUntil(terms, now);
  if (end === null || end <= now || end > now + RENEWAL_LEAD) return null;
  const lastPaid = terms
    .filter((term) => isPaidFor(term) && !term.endedBy)
    .toSorted((a, b) => a.endsAt - b.endsAt)
    .at(-1);
  if (lastPaid?.source !== 'invoice') return null;
  return coveredUntil(terms, lastPaid.endsAt - 1) === end ? end : null;
}
