import { isLeadIn, paidThrough, type Term } from '../memberships/term.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { DAY } from '../shared/time.ts';
import { endingNotice, notifyPayer, renewalNotice, type Notice } from './payment-mail.ts';
import { subscriptionAfter, type Holdings } from './renewal-rules.ts';
import { holdingsOf } from './review-terms.ts';
import { renews } from './subscription.ts';

const NOTICE = 30 * DAY;

function noticeFor(term: Term, holdings: Holdings, now: number): Notice | null {
  // An imported subscription may be monthly, and would get a notice with every receipt.
  if (!isLeadIn(term) && term.endsAt - term.startsAt < 2 * NOTICE) return null;
  const subscription = subscriptionAfter(term, holdings);
  if (subscription && renews(subscription))
    return renewalNotice(term.id, term.endsAt, subscription.amount);
  const continues =
    holdings.subscriptions.some(renews) || paidThrough(holdings.terms, now) !== term.endsAt;
  return continues || isLeadIn(term) ? null : endingNotice(term.id, term.endsAt);
}

/** Tells each payer, 30 days ahead, that their card will be charged or their membership end. */
export async function sendRenewalNotices(
  ports: Needs<'transaction'> & NeedsOf<typeof holdingsOf> & NeedsOf<typeof notifyPayer>,
) {
  const now = ports.clock.now();
  for (const term of await ports.terms.awaitingNotice(now, now + NOTICE)) {
    await ports.transaction(async () => {
      const notice = noticeFor(term, await holdingsOf(ports, term.holderId), now);
      if (notice) await notifyPayer(ports, term, notice);
      await ports.terms.markNoticed(term.id);
    });
  }
}
