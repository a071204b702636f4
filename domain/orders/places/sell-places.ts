import type { Person } from '../../accounts/person.ts';
import type { Needs, NeedsOf } from '../../ports.ts';
import { holdPlaces } from '../../programs/order-places.ts';
import { quotePlaces, type PlacesWanted } from '../../programs/quote-places.ts';
import { done, ok } from '../../shared/result.ts';
import type { Order } from '../order.ts';
import type { Purchase, Selling } from '../products.ts';
import { noCards, refuseUnclaimedCustomer } from '../refusals.ts';
import { refuseListedTwice } from './listed-twice.ts';
import { titleForPlaces } from './title.ts';

export interface PlacesPurchase extends Purchase, Pick<PlacesWanted, 'cohortId'> {
  lines: PlacesWanted['people'];
}

/** Whether the order is for exactly these places, on the same terms. */
export const isSamePlaces = (order: Order, { holderId, code, cohortId, lines }: PlacesPurchase) =>
  order.holderId === holderId &&
  order.code === code &&
  (cohortId === null || cohortId === order.cohortId) &&
  order.lines.length === lines.length &&
  lines.every(({ personId, isMember }) =>
    order.lines.some((line) => line.personId === personId && line.isMember === isMember),
  );

/** The same, and with the same names in the same order if they came from a list. */
export async function isSameList(
  ports: Needs<'registrations'>,
  order: Order,
  purchase: PlacesPurchase,
) {
  if (order.isGroup !== Boolean(purchase.groupsOf) || !isSamePlaces(order, purchase)) return false;
  if (!order.isGroup) return true;
  return (await ports.registrations.ofOrder(order.id)).every(
    ({ listedAs, memberPriced }, index) => {
      const line = purchase.lines[index];
      const isSameName = line?.listedAs?.name === listedAs?.name;
      return (
        isSameName && line?.listedAs?.email === listedAs?.email && line?.isMember === memberPriced
      );
    },
  );
}

/** A buyer's new choice replaces their unpaid one, unless a check for that may be in the mail. */
export const isReplaceable = async ({ invoices }: Needs<'invoices'>, order: Order, buyer: Person) =>
  order.status === 'pending' &&
  order.buyerId === buyer.id &&
  (order.method === 'card' || !(await invoices.findByOrder(order.id)));

const placesOf = ({ productId, cohortId, code, lines, buyer, holderId }: PlacesPurchase) => ({
  programId: productId,
  cohortId,
  code,
  people: lines,
  asker: { buyerId: buyer.id, holderId },
});

/** What an order for these places would cost, once the orders that it replaces are gone. */
export async function quoteProgram(
  ports: NeedsOf<typeof quotePlaces> & NeedsOf<typeof refuseListedTwice>,
  purchase: PlacesPurchase,
  replaced: Order[] = [],
) {
  const quote = await quotePlaces(ports, placesOf(purchase), replaced);
  if (!quote.ok) return quote;
  const twice = await refuseListedTwice(ports, purchase, replaced);
  if (twice) return twice;
  const { program, cohort, code, lines, discount, total } = quote.value;
  return ok({
    title: titleForPlaces(program.title, lines.length),
    cohortId: cohort?.id ?? null,
    isGroup: Boolean(purchase.groupsOf),
    lines: lines.map(({ personId, isMember, price }) => ({ personId, isMember, price })),
    code: code?.code ?? '',
    discount,
    total,
  });
}

export const sellPlaces: Selling<PlacesPurchase> = {
  repeats: async (ports, purchase, order) =>
    order.method === purchase.method && isSameList(ports, order, purchase),
  replaces: (ports, { buyer }, order) => isReplaceable(ports, order, buyer),
  quote: quoteProgram,
  async hold(ports, purchase, { id: orderId, cohortId, method, holderKind }, until) {
    const held = await holdPlaces(ports, { ...placesOf(purchase), cohortId, orderId, until });
    if (!held.ok) return held;
    if (method !== 'card') return done;
    const unclaimed =
      holderKind === 'person' && (await refuseUnclaimedCustomer(ports, purchase.buyer));
    return unclaimed || (ports.gateway ? done : noCards);
  },
};
