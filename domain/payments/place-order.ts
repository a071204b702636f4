import { contactOf } from '../memberships/holder-contact.ts';
import { heldBy, paidThrough, type Holder } from '../memberships/term.ts';
import { membershipTitle, type TierId } from '../memberships/tier.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { HOUR } from '../shared/time.ts';
import { newOrder, newOrderId, type Order } from './order.ts';
import type { YearPrice } from './quote-year.ts';
import { reviewTerms } from './review-terms.ts';

/** How long a buyer has to pay by card, or to give the details for an invoice. */
export const ORDER_LIFE = HOUR;

type Ports = Needs<'tiers' | 'ids' | 'secrets'> & NeedsOf<typeof reviewTerms>;

/** Orders a year at today's price. Call it in a transaction. */
export async function placeMembershipOrder(
  ports: Ports,
  holder: Holder,
  {
    tierId,
    ...terms
  }: Pick<Order, 'buyerId' | 'method' | 'expiresAt'> & Partial<YearPrice> & { tierId: TierId },
): Promise<Order> {
  const now = ports.clock.now();
  const tier = await ports.tiers.get(tierId);
  const order = newOrder({
    ...heldBy(holder),
    total: tier.price,
    ...terms,
    id: newOrderId(ports),
    productKind: 'membership',
    productId: tier.id,
    title: membershipTitle(tier),
    coveredUntil: paidThrough(await ports.terms.ofHolder(holder.id), now),
    placedAt: now,
  });
  await ports.orders.add(order);
  await reviewTerms(ports, holder);
  return order;
}

/** The order behind a renewal invoice, on the holder's latest tier. Call it in a transaction. */
export async function placeRenewalOrder(ports: Ports, holder: Holder): Promise<Order> {
  const latest = (await ports.terms.ofHolder(holder.id)).at(-1);
  return placeMembershipOrder(ports, holder, {
    tierId: latest?.tier ?? (holder.kind === 'person' ? 'individual' : 'organization'),
    buyerId: (await contactOf(ports, holder))?.person?.id ?? null,
    method: 'invoice',
    expiresAt: null,
  });
}
