import type { Person } from '../accounts/person.ts';
import type { Needs } from '../ports.ts';
import { ok, refuse, type Refusal, type Result } from '../shared/result.ts';
import { MINUTE } from '../shared/time.ts';
import { closeOrder } from './close-checkouts.ts';
import { openCheckout } from './open-checkout.ts';
import { orderPath, type Claim, type Order } from './order.ts';
import { settleCustomer, type SettlementPorts } from './settle-customer.ts';

export type CheckoutPorts = SettlementPorts & Needs<'throttle' | 'invoices'>;

/** How one kind of thing is bought. Its functions run inside one transaction. */
export interface Purchase {
  buyer: Person;
  claim: Claim;
  /** Whether this open order for the same thing is the very one being asked for again. */
  repeats(order: Order): boolean;
  /** Whether the new order takes its place. */
  replaces(order: Order): Promise<boolean>;
  place(): Promise<Result<Order>>;
}

const ATTEMPTS = 4;
const TIME_TO_PAY = 5 * MINUTE;

export const confirmFirst = refuse(
  'forbidden',
  'There is already a membership or a billing account under your email address. Confirm the address from your account page to claim it, so that you do not pay twice.',
  { code: 'unconfirmed' },
);

/** An imported customer's cards and invoices belong to whoever can read that address's mail. */
export async function refuseUnclaimedCustomer(
  { billingCustomers }: Needs<'billingCustomers'>,
  buyer: Person,
): Promise<Refusal | null> {
  if (buyer.confirmedAt !== null) return null;
  const customers = await billingCustomers.ofHolder(buyer.id);
  return customers.some(({ imported, deleted }) => imported && !deleted) ? confirmFirst : null;
}

type Step = { order: Order } | { close: Order };

const nextStep = (ports: CheckoutPorts, purchase: Purchase) =>
  ports.transaction(async (): Promise<Result<Step>> => {
    const rivals = await ports.orders.rivalsOf(purchase.claim);
    const soon = ports.clock.now() + TIME_TO_PAY;
    const isUsable = ({ method, expiresAt }: Order) => method !== 'card' || (expiresAt ?? 0) > soon;
    const kept =
      rivals.find(
        (rival) => rival.status === 'processing' && rival.holderId === purchase.claim.holderId,
      ) ?? rivals.find((rival) => purchase.repeats(rival) && isUsable(rival));
    if (kept) return ok({ order: kept });
    for (const rival of rivals)
      if (rival.status === 'pending' && (await purchase.replaces(rival)))
        return ok({ close: rival });
    const placed = await purchase.place();
    return placed.ok ? ok({ order: placed.value }) : placed;
  });

async function proceedWith(ports: CheckoutPorts, order: Order): Promise<Result<string | null>> {
  if (order.status === 'pending')
    return order.method === 'card'
      ? openCheckout(ports, order)
      : ok(`/checkout/invoice/${order.id}`);
  // The bank may have turned the debit down without the site hearing of it.
  if (order.status === 'processing' && order.customerId)
    await settleCustomer(ports, order.customerId);
  const failed = (await ports.orders.find(order.id))?.status === 'canceled';
  return ok(failed ? null : orderPath(order.id));
}

/**
 * Places an order and answers with where the buyer goes next. At most one payment page is ever
 * open for one thing: a repeat gets the same page, and a changed order closes the old page first.
 */
export async function checkOut(ports: CheckoutPorts, purchase: Purchase): Promise<Result<string>> {
  if (!(await ports.throttle.allow('checkouts', purchase.buyer.id)))
    return refuse('too-many', 'You have started many checkouts. Please try again in an hour.');
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const step = await nextStep(ports, purchase);
    if (!step.ok) return step;
    const outcome =
      'close' in step.value
        ? await closeOrder(ports, step.value.close, 'It was replaced by a new order.')
        : await proceedWith(ports, step.value.order);
    if (!outcome.ok) return outcome;
    if (outcome.value) return ok(outcome.value);
  }
  return refuse('conflict', 'This purchase is open in another tab. Finish it there, or try again.');
}
