import { ended, heldBy, holderOf, newTerm, restored } from '../memberships/term.ts';
import type { NeedsOf } from '../ports.ts';
import { withdrawRenewal } from './cancel-order.ts';
import { isReversed, periodsOf } from './card-rules.ts';
import type { BillingCustomer } from './customer.ts';
import { flagMemberPrices } from './flag-member-prices.ts';
import { flagOrder } from './flag-order.ts';
import { tierOf } from './fulfill-order.ts';
import type { BillingAccount, Subscription } from './gateway-state.ts';
import type { Order } from './order.ts';
import { deferredStartNotice, failedRenewalNotice, notifyPayer } from './payment-mail.ts';
import { reviewTerms } from './review-terms.ts';
import type { KnownSubscription } from './subscription.ts';

type Ports = NeedsOf<typeof notifyPayer> &
  NeedsOf<typeof withdrawRenewal> &
  NeedsOf<typeof flagMemberPrices>;

export interface Reading {
  customer: BillingCustomer;
  account: BillingAccount;
  /** The holder has deleted their account. */
  abandoned: boolean;
}

interface SubscriptionReading extends Reading {
  subscription: Subscription;
  order: Order;
  known: KnownSubscription | undefined;
}

/** Keeps one term for each period. True when the money for one has gone back since last time. */
async function mirrorPeriods({ terms, clock }: Ports, reading: SubscriptionReading) {
  const { account, subscription, order } = reading;
  const now = clock.now();
  const saved = await terms.ofHolder(order.holderId);
  let newlyReversed = false;
  for (const { paymentId, ...period } of periodsOf(subscription, order)) {
    const payment = account.payments.find(({ id }) => id === paymentId);
    const before = saved.find(({ id }) => id === period.id);
    let term = before
      ? { ...before, ...period }
      : newTerm({
          ...heldBy(holderOf(order)),
          ...period,
          tier: tierOf(order),
          source: 'card',
          orderId: order.id,
          subscriptionId: subscription.id,
          createdAt: now,
        });
    if (payment && isReversed(payment)) {
      newlyReversed ||= !term.endedBy;
      term = ended(term, 'refund', now);
    } else term = reading.abandoned ? ended(term, 'staff', now) : restored(term);
    if (!before || before.endedBy !== term.endedBy || before.endsAt !== term.endsAt)
      await terms.save(term);
  }
  return newlyReversed;
}

async function tellOfChanges(ports: Ports, { subscription, order, known }: SubscriptionReading) {
  const { openInvoice, firstChargeAt, paidPeriods } = subscription;
  if (!known && firstChargeAt && paidPeriods.length === 0 && subscription.orderId === order.id)
    await notifyPayer(ports, order, deferredStartNotice(order, firstChargeAt));
  if (known?.openInvoice && known.openInvoice.id !== openInvoice?.id)
    await ports.flags.resolve(`failed-payment:${known.openInvoice.id}`, ports.clock.now());
  if (openInvoice?.failed && subscription.status !== 'ended' && !known?.stopping) {
    await notifyPayer(ports, order, failedRenewalNotice(order, openInvoice));
    const problem = 'the renewal payment failed. The member has been asked to pay it.';
    await flagOrder(ports, order, `failed-payment:${openInvoice.id}`, problem);
  }
}

/** Copies a subscription and its paid periods. True while the provider has yet to stop it. */
export async function settleSubscription(ports: Ports, reading: SubscriptionReading) {
  const { account, subscription, order, known, abandoned } = reading;
  const { id, status, amount, endsAt, openInvoice } = subscription;
  const checkout = account.checkouts.find(({ orderId }) => orderId === order.id);
  const unpaid = order.status !== 'fulfilled' && order.status !== 'refunded';
  if (unpaid) return status !== 'ended' && checkout?.status === 'failed';

  // A refund from before the import did not stop the subscription then, so it does not now.
  const reversed = (await mirrorPeriods(ports, reading)) && !reading.customer.adopting;
  const stopping = reversed || abandoned || Boolean(known?.stopping);
  await ports.subscriptions.save({
    ...heldBy(holderOf(order)),
    id,
    status,
    amount,
    endsAt,
    openInvoice,
    stopping,
    customerId: account.customerId,
    orderId: order.id,
    tier: tierOf(order),
  });
  await tellOfChanges(ports, reading);
  if (reversed) {
    await reviewTerms(ports, holderOf(order));
    await withdrawRenewal(ports, order.holderId);
    await flagMemberPrices(ports, order);
  }
  return stopping && status !== 'ended';
}
