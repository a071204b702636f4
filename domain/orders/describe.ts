import { yearEndFrom } from '../memberships/term.ts';
import { formatAmount } from '../shared/money.ts';
import { formatDate, formatDay } from '../shared/time-text.ts';
import { lastDayBefore } from '../shared/time.ts';
import { creditOf, fullPriceOf, type Order } from './order.ts';
import { productIn } from './places/title.ts';
import type { Description } from './products.ts';

function membershipNote({ coveredUntil: start }: Order) {
  if (start === null) return 'One year, starting when payment is received';
  return `Renewal: ${formatDate(start)} to ${formatDay(lastDayBefore(yearEndFrom(start)))}`;
}

const listed = (...parts: (string | false)[]) => parts.filter(Boolean).join(', ');

export const describeYear: Description = {
  isYear: true,
  checkoutPath: '/checkout/membership',
  cardItem: (order) => ({
    kind: 'membership',
    tier: order.productId,
    name: order.title,
    yearlyAmount: fullPriceOf(order),
    firstYearDiscount: fullPriceOf(order) - order.total,
    coveredUntil: order.coveredUntil,
  }),
  invoiceLines(order) {
    const credit = creditOf(order);
    const less = credit > 0 && `less ${formatAmount(credit)} credit for the buyer’s unused days`;
    const note = listed(membershipNote(order), order.code && `code ${order.code}`, less);
    return [{ description: order.title, note, amount: order.total }];
  },
  paidText: async (_, { title }) => `Your year of ${title} is paid for.`,
  suspendedText: ({ title }) =>
    `The year of ${title} on this invoice is on hold. Paying the invoice brings it back, with its original dates.`,
};

export const describePlaces: Description = {
  isYear: false,
  checkoutPath: '/checkout/programs',
  cardItem: ({ title, total }) => ({ kind: 'program', name: title, amount: total }),
  invoiceLines: ({ title, code, lines }, names) =>
    lines.map(({ isMember, price }, index) => ({
      // A line is one place, whatever the order's title counts.
      description: productIn(title),
      note: listed(names[index] ?? '', isMember && 'member price', code && `code ${code}`),
      amount: price,
    })),
  async paidText({ registrations }, { id, title, isGroup, givenToAddress }) {
    const places = await registrations.ofOrder(id);
    if (places.some(({ status, refundId }) => status === 'removed' && !refundId))
      return 'A place on this invoice is no longer needed, and we will be in touch about returning its price.';
    if (places.some(({ status, waitsFor }) => status === 'held' && waitsFor))
      return `${title} is paid for. Places at the member price are confirmed once the membership is paid for too.`;
    const signUp = givenToAddress ? ' If you have none yet, sign up with this email address.' : '';
    return isGroup
      ? `${title} is confirmed, and everyone on the list has been emailed. To name a place or pass one on, open Group orders in your account.${signUp}`
      : `Your registration for ${title} is confirmed.`;
  },
  suspendedText: ({ title }) =>
    `The registration for ${title} is on hold. Paying the invoice brings it back.`,
};
