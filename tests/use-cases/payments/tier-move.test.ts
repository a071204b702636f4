import t from 'tap';
import { operator } from '../../../domain/access/actor.ts';
import { refundPayment } from '../../../domain/billing/refund-payment.ts';
import { startEarly } from '../../../domain/invoices/start-early.ts';
import { orderPath } from '../../../domain/orders/order.ts';
import { leaveSeat } from '../../../domain/organizations/leave-seat.ts';
import { addDays, DAY, dayOf, MINUTE } from '../../../domain/shared/time.ts';
import { alerts, pay, undo } from '../../support/invoices.ts';
import { grant, member } from '../../support/memberships.ts';
import { startShop } from '../../support/payments.ts';
import { succeeded } from '../../support/results.ts';

const CITY = { tier: 'organization', organizationName: 'Example City' };
const BY_INVOICE = { ...CITY, method: 'invoice' };
// $397 for 365 days, of which 265 are unused.
const CREDIT = 28_823;

/** Someone who is 100 days into an individual year that ends on January 11, 2028. */
async function midYear(t, method = 'card') {
  const shop = await startShop(t);
  const who = method === 'card' ? await shop.subscriber() : await shop.signedIn();
  if (method !== 'card')
    await shop.payByCheck(await shop.invoice(who, await shop.join(who, { method })));
  shop.clock.advance(100 * DAY);
  const { ports } = shop;
  return {
    shop,
    who,
    settle: () => shop.runJobs('reconcile-payments', 'settle-stale-customers'),
    ownEnds: async () => (await ports.terms.ofHolder(who.person.id)).map((term) => term.endedBy),
    city: async () => (await ports.organizations.managedBy(who.person.id))[0],
    async refund(index, amount?) {
      const payment = (await shop.ledger()).filter(({ kind }) => kind === 'payment')[index];
      const { orderId, id: paymentId } = payment;
      const seen = (await shop.ledger()).filter((one) => one.paymentId === paymentId).length;
      amount ??= payment.amount;
      return refundPayment(ports, operator, { orderId, paymentId, amount, seen });
    },
  };
}

t.test(
  'by card, unused days come off the first year, and only the organization renews',
  async (t) => {
    const { shop, who, settle, ownEnds } = await midYear(t);
    const page = await shop.join(who, CITY);
    t.equal(succeeded(await shop.join(who, CITY)), page.value, 'a second press');
    t.same(await ownEnds(), [null], 'nothing ends before the year starts');
    await shop.pay(page);
    await settle();
    t.same(await ownEnds(), ['move']);
    t.equal(shop.stripe.get(who.subscription).status, 'canceled');
    t.match(await shop.standing(who), { membership: { tier: 'organization', reason: 'seat' } });
    shop.clock.advance(367 * DAY);
    await settle();
    t.same(
      (await shop.ledger()).map(({ amount }) => amount),
      [39_700, 99_700 - CREDIT, 99_700],
    );
    t.equal((await shop.subjects(who)).filter((one) => /has moved/.test(one)).length, 1);
    t.same(await shop.flags(), []);
  },
);

t.test(
  'by invoice, the credit is fixed at ordering, and the own renewal invoice is voided',
  async (t) => {
    const { shop, who, ownEnds } = await midYear(t, 'invoice');
    const invoice = await shop.invoice(who, await shop.join(who, BY_INVOICE));
    t.match(invoice, { total: 99_700 - CREDIT, lines: [{ note: /less \$288.23 credit/ }] });
    shop.clock.advance(200 * DAY);
    await shop.runJobs('send-renewal-invoices');
    await shop.payByCheck(invoice, 99_700 - CREDIT);
    t.same(await ownEnds(), ['move']);
    t.same(
      (await shop.orders(who)).map(({ status }) => status),
      ['canceled', 'fulfilled'],
    );
    t.notMatch(await alerts(shop), /Refund/);
  },
);

t.test('the credit is what was paid and kept, and every year paid ahead counts', async (t) => {
  const { shop, who, refund } = await midYear(t, 'invoice');
  succeeded(await refund(0, 19_850));
  await shop.payByCheck(await shop.invoice(who, await shop.join(who, { method: 'invoice' })));
  const invoice = await shop.invoice(who, await shop.join(who, BY_INVOICE));
  t.equal(invoice.total, 99_700 - 14_412 - 39_700);
});

t.test('the credit is at most the price after a code', async (t) => {
  const { shop, who, ownEnds, city } = await midYear(t);
  await shop.addCode('RURAL', { programId: 'membership:organization', value: 80 });
  succeeded(await shop.join(who, { ...CITY, code: 'RURAL' }));
  t.match(await shop.ports.orders.ofHolder((await city()).id), [
    { status: 'fulfilled', total: 0, discount: 79_760, move: { credits: [{ amount: 19_940 }] } },
  ]);
  t.same(await ownEnds(), ['move']);
});

for (const method of ['card', 'invoice'])
  t.test(
    `a double click by ${method} on a year that the credit covers orders one year`,
    async (t) => {
      const { shop, who, city } = await midYear(t, 'invoice');
      for (let years = 0; years < 2; years++)
        await shop.payByCheck(await shop.invoice(who, await shop.join(who, { method: 'invoice' })));
      const press = async () => succeeded(await shop.join(who, { ...CITY, method }));
      const led = [...(await Promise.all([press(), press()])), await press()];
      const orders = await shop.ports.orders.ofHolder((await city()).id);
      t.same(
        orders.map(({ status, total }) => [status, total]),
        [['fulfilled', 0]],
      );
      t.same(new Set(led), new Set([orderPath(orders[0].id)]));

      shop.clock.advance(MINUTE);
      t.not(await press(), led[0], 'the next year can still be ordered');
    },
  );

t.test(
  'granted days earn nothing and are kept, but a card that was to follow them stops',
  async (t) => {
    const shop = await startShop(t);
    const who = await member(shop, { days: 200 });
    await shop.pay(await shop.join(who));
    const { id } = shop.latest('subscription');
    await shop.pay(await shop.join(who, CITY));
    await shop.runJobs('settle-stale-customers');
    t.equal(await shop.takings(), 99_700);
    t.equal(shop.stripe.get(id).status, 'canceled');
    t.match((await shop.ports.terms.ofHolder(who.person.id))[0], {
      source: 'grant',
      endedBy: null,
    });
  },
);

t.test('someone who buys for others keeps their own membership, at the full price', async (t) => {
  const { shop, who, settle, ownEnds } = await midYear(t);
  succeeded(await shop.join(who, CITY));
  await shop.pay(await shop.join(who, { ...CITY, own: 'keep' }));
  await settle();
  t.equal(await shop.takings(), 39_700 + 99_700);
  t.same(await ownEnds(), [null]);
  t.equal(shop.stripe.get(who.subscription).status, 'active');
});

t.test('a buyer with no seat gets no credit', async (t) => {
  const { shop, who, city } = await midYear(t);
  succeeded(await shop.join(who, CITY));
  succeeded(await leaveSeat(shop.ports, who.actor, (await city()).id));
  await shop.pay(await shop.join(who, CITY));
  t.equal(await shop.takings(), 39_700 + 99_700);
});

t.test('the same days are not credited to two organizations', async (t) => {
  const { shop, who, city } = await midYear(t);
  await shop.invoice(who, await shop.join(who, BY_INVOICE));
  const first = await city();
  await grant(shop, who.person, { tier: 'organization', days: 0 });
  const managed = await shop.ports.organizations.managedBy(who.person.id);
  const organizationId = managed.find(({ id }) => id !== first.id).id;
  const placed = await shop.join(who, { ...BY_INVOICE, organizationId });
  t.equal((await shop.invoice(who, placed)).total, 99_700);
});

t.test('a year that follows granted days credits the days after them, by invoice', async (t) => {
  const { shop, who } = await midYear(t);
  await grant(shop, who.person, { tier: 'organization', days: 65 });
  const invoice = await shop.invoice(who, await shop.join(who, BY_INVOICE));
  t.equal(invoice.total, 99_700 - Math.round((39_700 * 200) / 365));
  await shop.payByCheck(invoice);
  const [term] = await shop.ports.terms.ofHolder(who.person.id);
  t.equal(dayOf(term.accessUntil), addDays(dayOf(shop.clock.now()), 66));
});

for (const method of ['card', 'invoice']) {
  t.test(
    `a refund of the year by ${method} brings the old end date back, without renewal`,
    async (t) => {
      const { shop, who, settle, refund } = await midYear(t);
      const placed = await shop.join(who, { ...CITY, method });
      if (method === 'card') await shop.pay(placed);
      else await shop.payByCheck(await shop.invoice(who, placed));
      await settle();
      succeeded(await refund(1));
      t.match(await shop.standing(who), {
        membership: { tier: 'individual', lastDay: '2028-01-11' },
      });
      t.match((await shop.subjects(who)).join(), 'old end date');
      shop.clock.advance(267 * DAY);
      await settle();
      t.notOk(await shop.isMember(who));
      t.equal(await shop.takings(), 39_700);
    },
  );
}

t.test('a purchase order makes the move, and its lapse undoes it', async (t) => {
  const { shop, who, ownEnds } = await midYear(t);
  const { id } = await shop.invoice(who, await shop.join(who, BY_INVOICE));
  const lastDay = addDays(dayOf(shop.clock.now()), 20);
  succeeded(await startEarly(shop.ports, operator, { id, lastDay }));
  t.same(await ownEnds(), ['move']);
  shop.clock.advance(22 * DAY);
  await shop.runJobs('expire-orders');
  t.equal(await shop.lastDay(who), '2028-01-11');
});

t.test('staff are told when the own card renewed while the check was in the mail', async (t) => {
  const { shop, who, settle, ownEnds } = await midYear(t);
  const invoice = await shop.invoice(who, await shop.join(who, BY_INVOICE));
  shop.clock.advance(270 * DAY);
  await settle();
  await shop.payByCheck(invoice);
  t.same(await ownEnds(), ['move', null], 'the year that was not credited stays');
  t.match(await alerts(shop), 'they were not credited');
});

t.test(
  'credited money that goes back at Stripe is flagged, and its days do not return',
  async (t) => {
    const { shop, who, settle, refund } = await midYear(t);
    await shop.pay(await shop.join(who, CITY));
    shop.stripe.refund(who.charge);
    await settle();
    t.match(await alerts(shop), /\$288.23 of it was credited/);
    succeeded(await refund(1));
    t.notOk(await shop.isMember(who));
  },
);

t.test('a returned check brings the old end date back, until it is paid again', async (t) => {
  const { shop, who, settle, ownEnds } = await midYear(t);
  const invoice = await shop.invoice(who, await shop.join(who, BY_INVOICE));
  await shop.payByCheck(invoice);
  await settle();
  const year = await shop.lastDay(who);
  shop.clock.advance(10 * DAY);
  succeeded(await undo(shop, invoice));
  await settle();
  t.match(await shop.standing(who), { membership: { tier: 'individual', lastDay: '2028-01-11' } });
  t.match((await shop.subjects(who)).join(), 'old end date');
  t.equal(shop.stripe.get(who.subscription).status, 'canceled');
  await shop.payByCheck(invoice);
  t.same(await ownEnds(), ['move']);
  t.match(await shop.standing(who), { membership: { tier: 'organization', lastDay: year } });
  t.equal(await alerts(shop), '');
});

t.test('a returned check that was credited is flagged, until it is paid again', async (t) => {
  const { shop, who, ownEnds } = await midYear(t, 'invoice');
  const [own] = (await shop.ports.invoices.ofHolders([who.person.id], 1)).items;
  await shop.payByCheck(await shop.invoice(who, await shop.join(who, BY_INVOICE)));
  succeeded(await undo(shop, own));
  t.match(await alerts(shop), /\$288.23 of it was credited/);
  succeeded(await pay(shop, own));
  t.same(await ownEnds(), ['move']);
  t.equal(await alerts(shop), '');
});

for (const method of ['card', 'invoice']) {
  t.test(`credited money cannot be refunded on the old order by ${method}`, async (t) => {
    const { shop, who, refund } = await midYear(t, method);
    await shop.pay(await shop.join(who, CITY));
    t.match(await refund(0), { message: /\$288.23 of this payment was credited.*to \$108.77/ });
    succeeded(await refund(0, 39_700 - CREDIT));
    t.match(await refund(0, 1), { field: 'amount' });
    succeeded(await refund(1));
    succeeded(await refund(0, CREDIT));
  });
}

t.test('a bank debit for their own tier that clears after the move does not renew', async (t) => {
  const shop = await startShop(t);
  const who = await shop.signedIn();
  const settle = () => shop.runJobs('reconcile-payments', 'settle-stale-customers');
  const own = await shop.invoice(who, await shop.join(who, { method: 'invoice' }));
  await shop.payByCheck(own);
  succeeded(await undo(shop, own));
  const session = succeeded(await shop.join(who))
    .split('/')
    .at(-1);
  shop.stripe.payByDebit(session);
  await settle();
  await shop.payByCheck(own);
  shop.clock.advance(DAY / 24);
  await shop.payByCheck(await shop.invoice(who, await shop.join(who, BY_INVOICE)));
  shop.stripe.clearDebit(shop.stripe.get(session).customer);
  await settle();
  await settle();
  t.equal(shop.latest('subscription').status, 'canceled');
  t.match(await alerts(shop), /not credited\. Refund them/);
});
