import { holderOf, paidThrough } from '../../memberships/term.ts';
import { membershipTitle, type Tier } from '../../memberships/tier.ts';
import { done, invalid, ok, refuse } from '../../shared/result.ts';
import { MINUTE } from '../../shared/time.ts';
import { fullPriceOf, type Order } from '../order.ts';
import type { Purchase, Selling } from '../products.ts';
import { isLive, renews } from '../subscription.ts';
import { creditsTaken, quoteYear, type YearChoices } from './quote-year.ts';
import { refreshTerms } from './refresh-terms.ts';

export interface YearPurchase extends Purchase, Pick<YearChoices, 'own'> {
  tier: Tier;
}

export const subscribed = refuse(
  'conflict',
  'This membership already renews by card. To pay by invoice instead, first cancel the renewal under Manage Subscription.',
  { code: 'subscribed' },
);

export const justMoved = refuse(
  'conflict',
  'A credit paid for this membership a moment ago. To order the year after it, try again in a minute.',
  { code: 'just-moved' },
);

/** Such an order is complete at once, so the second press of a double click finds none open. */
const isFreeMove = ({ method, move }: Order) => method === 'free' && move !== null;

// Stripe may spend a one-time coupon on the empty invoice that starts a deferred subscription.
const codeNeedsInvoice = invalid(
  'code',
  'While your present membership runs, this code works only on an invoice. Choose to pay by invoice.',
);

const invoiceIsOpen = invalid(
  'code',
  'You have an open invoice for this membership. Cancel it under Invoices, then order again.',
);

const asked = (purchase: YearPurchase) => ({ ...purchase, buyerId: purchase.buyer.id });

export const sellYear: Selling<YearPurchase> = {
  async repeats(ports, purchase, order) {
    const { method, code, own, tier, holderId } = purchase;
    if (order.method !== method) return false;
    const credits = await creditsTaken(ports, asked(purchase));
    const movesAsAsked = (order.move === null) === (credits === null);
    if (method === 'invoice') return (!code || order.code === code) && (!own || movesAsAsked);
    const covered = paidThrough(await ports.terms.ofHolder(holderId), ports.clock.now());
    const isSamePrice = order.code === code && fullPriceOf(order) === tier.price;
    return isSamePrice && movesAsAsked && order.coveredUntil === covered;
  },

  // An open invoice stands until the card has paid, since the buyer may not go through with it.
  replaces: async ({ invoices }, { method }, order) =>
    order.method === 'card' || (method === 'invoice' && !(await invoices.findByOrder(order.id))),

  async quote(ports, purchase) {
    const { method, holderId, tier } = purchase;
    const isObstacle = method === 'card' ? isLive : renews;
    if ((await ports.subscriptions.ofHolder(holderId)).some(isObstacle)) return subscribed;
    const price = await quoteYear(ports, asked(purchase));
    if (!price.ok) return price;
    const coveredUntil = paidThrough(await ports.terms.ofHolder(holderId), ports.clock.now());
    return ok({ ...price.value, title: membershipTitle(tier), coveredUntil });
  },

  async hold(ports, _, order) {
    const recent = (await ports.orders.ofHolder(order.holderId)).filter(
      ({ id, placedAt }) => id !== order.id && placedAt > order.placedAt - MINUTE,
    );
    if (recent.some(isFreeMove)) return justMoved;
    await refreshTerms(ports, holderOf(order));
    const isDeferred = (order.coveredUntil ?? 0) > order.placedAt;
    if (order.method === 'card' && order.discount > 0 && isDeferred) return codeNeedsInvoice;
    const open = order.method === 'invoice' ? await ports.orders.rivalsOf(order) : [];
    return open.some(({ id, method }) => method === 'invoice' && id !== order.id)
      ? invoiceIsOpen
      : done;
  },
};
