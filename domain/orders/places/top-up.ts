import { changePlace } from '../../programs/placement.ts';
import { memberSaving } from '../../programs/pricing.ts';
import { isLive } from '../../programs/registration.ts';
import { formatAmount } from '../../shared/money.ts';
import { done, ok, refuse } from '../../shared/result.ts';
import { flagOrder } from '../flag-order.ts';
import type { Order } from '../order.ts';
import type { Delivering, Description, Purchase, SalePorts, Selling } from '../products.ts';
import { noCards } from '../refusals.ts';
import { isReplaceable } from './sell-places.ts';
import { titleForTopUp } from './title.ts';

const placeOf = ({ registrations }: SalePorts, { topUpOf }: Pick<Purchase, 'topUpOf'>) =>
  registrations.find(topUpOf ?? '');

async function takeBack(ports: SalePorts, order: Order) {
  const place = await placeOf(ports, order);
  if (place?.status !== 'confirmed') return;
  await changePlace(ports, place, { memberPriced: true });
  const problem =
    'the difference is no longer paid, and the place may have gone to someone without a seat.';
  await flagOrder(ports, order, `top-up-gone:${order.id}`, problem);
}

/** Tells staff of each difference that was paid on one of this order's places, if that has ended. */
export async function flagIdleTopUps(ports: SalePorts, { id, holderId }: Order) {
  for (const topUp of await ports.orders.ofHolder(holderId)) {
    const place = topUp.topUpOf && topUp.status === 'fulfilled' && (await placeOf(ports, topUp));
    if (!place || place.orderId !== id || isLive(place)) continue;
    const problem = `that place has ended. Refund its difference too, ${formatAmount(topUp.total)}.`;
    await flagOrder(ports, topUp, `idle-top-up:${topUp.id}`, problem);
  }
}

/** An order that raises one member-priced place to the public price, so that anyone may have it. */
export const topUpPlace: Selling<Purchase> &
  Delivering &
  Pick<Description, 'invoiceLines' | 'paidText' | 'suspendedText'> = {
  repeats: async (_, { method }, order) => order.method === method,
  replaces: (ports, { buyer }, order) => isReplaceable(ports, order, buyer),
  async quote(ports, purchase) {
    const place = await placeOf(ports, purchase);
    const program = await ports.programs.find(purchase.productId);
    if (!program || place?.status !== 'confirmed' || !place.memberPriced)
      return refuse('conflict', 'There is no difference to pay on that place.');
    if ((await ports.orders.rivalsOf(purchase)).length > 0)
      return refuse(
        'conflict',
        'You have an open invoice for this difference. Pay or cancel it under Invoices.',
      );
    const title = titleForTopUp(program.title);
    return ok({ title, total: memberSaving(program), topUpOf: place.id });
  },
  hold: async ({ gateway }, _, { method }) => (method === 'card' && !gateway ? noCards : done),
  async fulfill(ports, order) {
    const place = await placeOf(ports, order);
    if (place?.memberPriced && isLive(place)) {
      await changePlace(ports, place, { memberPriced: false });
      return;
    }
    const problem = 'that place has ended, or its difference was paid already. Refund this order.';
    await flagOrder(ports, order, `duplicate-payment:${order.id}`, problem);
  },
  lend: async () => refuse('invalid', 'A difference counts only once it is paid.'),
  release: async () => {},
  revoke: takeBack,
  suspend: takeBack,
  invoiceLines: ({ title, total }) => [{ description: title, note: 'One place', amount: total }],
  paidText: async () =>
    'The place can now be passed on to anyone, under Group orders in your account.',
  suspendedText: () => 'Until this is paid, the place can be passed on only to a seat holder.',
};
