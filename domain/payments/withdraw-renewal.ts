import { isLeadIn, type Term } from '../memberships/term.ts';
import type { NeedsOf } from '../ports.ts';
import { withdrawOrder } from './cancel-order.ts';
import type { Order } from './order.ts';
import { notifyPayer, stoppedStartNotice } from './payment-mail.ts';
import { holdingsOf } from './review-terms.ts';
import { stopSubscriptions } from './stop-subscriptions.ts';
import { isLive } from './subscription.ts';

/** Whether the order was to follow days that are gone, and has bought none of its own yet. */
function followsNothing({ id, coveredUntil }: Order, terms: Term[]) {
  const standing = terms.filter((term) => !term.endedBy && !isLeadIn(term));
  return (
    coveredUntil !== null &&
    !standing.some((term) =>
      term.orderId === id ? term.source !== 'purchase-order' : term.endsAt >= coveredUntil,
    )
  );
}

/**
 * After a membership was cut short: takes back the invoice, payment page or subscription that was
 * to renew it, any of which would charge for a year that starts at the old end.
 */
export async function withdrawRenewal(
  ports: NeedsOf<typeof withdrawOrder> & NeedsOf<typeof notifyPayer>,
  holderId: string,
) {
  const { terms, orders, subscriptions } = await holdingsOf(ports, holderId);
  for (const order of orders.filter((one) => followsNothing(one, terms))) {
    if (order.status === 'pending')
      await withdrawOrder(ports, order, 'The membership that it would have renewed has ended.');
    if (!subscriptions.some((known) => known.orderId === order.id && isLive(known))) continue;
    await stopSubscriptions(ports, holderId);
    await notifyPayer(ports, order, stoppedStartNotice(order));
  }
}
