import t from 'tap';
import { DAY, HOUR, MINUTE } from '../../../domain/shared/time.ts';
import { succeeded } from '../../support/results.ts';
import { ada, individual, onPractice, onStripe, toolkit } from './providers.ts';

const at = Date.parse;

function both(behavior, check) {
  void t.test(`Stripe: ${behavior}`, async (t) => check(t, await onStripe()));
  void t.test(`practice: ${behavior}`, async (t) => check(t, await onPractice(t)));
}

both('an owner has one customer, who starts with nothing', async (t, p) => {
  t.equal(succeeded(await p.gateway.ensureCustomer(ada)), p.customerId);
  t.not(succeeded(await p.gateway.ensureCustomer({ ...ada, ownerId: 'her city' })), p.customerId);
  t.ok((await p.gateway.updateCustomer(p.customerId, { ...ada, email: 'new@example.org' })).ok);
  const nothing = { deleted: false, checkouts: [], subscriptions: [], payments: [] };
  t.strictSame(await p.read(), { customerId: p.customerId, ...nothing });
});

both('an unknown id is not found', async (t, { gateway }) => {
  const results = await Promise.all([
    gateway.readAccount('cus_nobody'),
    gateway.expireCheckout('cs_nothing'),
    gateway.openPortal('cus_nobody', 'https://gain.example.org'),
    gateway.stopRenewal('sub_nothing'),
    gateway.cancelSubscription('sub_nothing'),
    gateway.refund({ paymentId: 'ch_nothing', amount: 1, requestId: 'r' }),
  ]);
  for (const result of results) t.equal(result.kind, 'not-found');
});

both('an order has one checkout and one payment, however often it is opened', async (t, p) => {
  const open = async () => succeeded(await p.gateway.openCheckout(p.request(toolkit, 'order')));
  const [first, second] = await Promise.all([open(), open()]);
  t.strictSame(second, first);
  await p.pay(first);
  p.clock.advance(2 * DAY);
  t.has(await open(), { id: first.id, status: 'paid', url: null });
  const { payments } = await p.read();
  t.has(payments, { length: 1, 0: { orderId: 'order', subscriptionId: null, amount: 24_850 } });
  t.equal((await p.gateway.expireCheckout(first.id)).kind, 'conflict');
});

both('a checkout expires on request or with the clock', async (t, p) => {
  const early = await p.open(toolkit);
  const hurried = { ...p.request(toolkit), expiresAt: p.clock.now() + MINUTE };
  const left = succeeded(await p.gateway.openCheckout(hurried));
  t.equal(left.expiresAt, p.clock.now() + 32 * MINUTE);
  for (const _ of [1, 2]) t.ok((await p.gateway.expireCheckout(early.id)).ok);
  const statuses = async () => (await p.read()).checkouts.map(({ status }) => status);
  t.strictSame(await statuses(), ['expired', 'open']);
  p.clock.set(left.expiresAt);
  t.strictSame(await statuses(), ['expired', 'expired']);
});

both('nothing due is paid, and less than 50 cents is refused', async (t, p) => {
  await p.buy({ ...toolkit, amount: 0 });
  t.has(await p.read(), { checkouts: [{ status: 'paid' }], payments: { length: 0 } });
  const tiny = await p.gateway.openCheckout(p.request({ ...toolkit, amount: 49 }));
  t.has(tiny, { kind: 'invalid', code: 'below-minimum' });
});

both('a subscription from February 29 renews with no gap, at its own price', async (t, p) => {
  p.clock.set('2028-02-29T15:00:00Z');
  const { subscription } = await p.buy(individual);
  t.has(subscription, { tier: 'individual', status: 'running', yearly: true, endsAt: null });
  t.equal((await p.buy({ ...individual, yearlyAmount: 45_000 })).payment.amount, 45_000);
  p.clock.set('2029-03-01T15:00:00Z');
  const { subscriptions, payments } = await p.read();
  const own = payments.filter(({ subscriptionId }) => subscriptionId === subscription.id);
  t.has(own, { length: 2, 1: { amount: 39_700, orderId: subscription.orderId } });
  t.has(subscriptions[0].paidPeriods, [
    { startsAt: at('2028-02-29T15:00Z'), endsAt: at('2029-02-28T15:00Z'), paymentId: own[0].id },
    { startsAt: at('2029-02-28T15:00Z'), endsAt: at('2030-02-28T15:00Z'), paymentId: own[1].id },
  ]);
});

both('a scholarship lowers the first year only, even to nothing', async (t, p) => {
  await p.buy({ ...individual, firstYearDiscount: 10_000 });
  const free = await p.buy({ ...individual, firstYearDiscount: 39_700 });
  t.has(free.subscription.paidPeriods, { length: 1, 0: { paymentId: null } });
  p.clock.advance(367 * DAY);
  const amounts = (await p.read()).payments.map(({ amount }) => amount);
  t.strictSame(amounts, [29_700, 39_700, 39_700]);
});

both('the first charge waits for the end of the present term', async (t, p) => {
  const coveredUntil = p.clock.now() + 100 * DAY;
  const { subscription, payment } = await p.buy({ ...individual, coveredUntil });
  t.has(subscription, { status: 'running', firstChargeAt: coveredUntil });
  t.strictSame([subscription.paidPeriods, payment], [[], undefined]);
  p.clock.set(coveredUntil + DAY);
  const { subscriptions, payments } = await p.read();
  t.has(subscriptions[0].paidPeriods, { length: 1, 0: { startsAt: coveredUntil } });
  t.has(payments, { length: 1, 0: { amount: 39_700 } });
});

both('the first charge waits at least two days and at most two years', async (t, p) => {
  const now = p.clock.now();
  const { subscription } = await p.buy({ ...individual, coveredUntil: now + HOUR });
  t.equal(subscription.firstChargeAt, now + 49 * HOUR);
  const until = (days) => p.request({ ...individual, coveredUntil: now + days * DAY });
  t.ok((await p.gateway.openCheckout(until(729))).ok);
  t.has(await p.gateway.openCheckout(until(731)), { kind: 'invalid', code: 'too-early' });
});

both('a stopped renewal can be undone, or runs out with the paid year', async (t, p) => {
  const { id, paidPeriods } = (await p.buy(individual)).subscription;
  const { endsAt } = paidPeriods[0];
  const current = async () => (await p.read()).subscriptions[0];
  const portal = succeeded(await p.gateway.openPortal(p.customerId, 'https://gain.example.org'));
  for (const _ of [1, 2]) t.ok((await p.gateway.stopRenewal(id)).ok);
  t.has(await current(), { status: 'running', endsAt });
  await p.setRenewal(portal, id, true);
  t.equal((await current()).endsAt, null);
  await p.setRenewal(portal, id, false);
  t.has(await current(), { status: 'running', endsAt });
  p.clock.set(endsAt + DAY);
  t.has(await current(), { status: 'ended', endsAt, paidPeriods: { length: 1 } });
  t.ok((await p.gateway.stopRenewal(id)).ok);
});

both('a canceled subscription ends at once and is never charged again', async (t, p) => {
  const { id } = (await p.buy(individual)).subscription;
  const endsAt = p.clock.now();
  for (const _ of [1, 2]) t.ok((await p.gateway.cancelSubscription(id)).ok);
  p.clock.advance(400 * DAY);
  t.has(await p.read(), { subscriptions: [{ status: 'ended', endsAt }], payments: { length: 1 } });
});

both('a refund is made once, and never for more than is left', async (t, p) => {
  const { payment } = await p.buy(individual);
  const refund = (requestId, amount) =>
    p.gateway.refund({ paymentId: payment.id, requestId, amount });
  const first = succeeded(await refund('a', 10_000));
  t.has(first, { requestId: 'a', amount: 10_000, status: 'succeeded' });
  t.strictSame(succeeded(await refund('a', 10_000)), first);
  t.equal((await refund('b', 29_701)).kind, 'conflict');
  const rest = succeeded(await refund('b', 29_700));
  const { payments, subscriptions } = await p.read();
  t.strictSame(payments[0].refunds, [first, rest]);
  t.equal(subscriptions[0].status, 'running');
});

both('a webhook names its customer, unless it was tampered with', async (t, p) => {
  const checkout = await p.open(toolkit);
  await p.pay(checkout);
  const { body, signature } = p.webhookFor(checkout);
  t.equal(succeeded(await p.gateway.verifyWebhook(body, signature)).customerId, p.customerId);
  const longer = Buffer.concat([body, Buffer.from(' ')]);
  t.equal((await p.gateway.verifyWebhook(longer, signature)).kind, 'invalid');
  t.equal((await p.gateway.verifyWebhook(body, '')).kind, 'invalid');
});

both('the list of changes names a renewal that no webhook announced', async (t, p) => {
  let cursor = null;
  async function changes() {
    p.clock.advance(DAY);
    const page = succeeded(await p.gateway.listChanges(cursor));
    cursor = page.cursor;
    return page;
  }
  const { subscription } = await p.buy(individual);
  p.clock.set(subscription.paidPeriods[0].endsAt - 2.5 * DAY);
  t.equal((await changes()).lostTrack, true);
  t.has(await changes(), { customerIds: { length: 0 }, lostTrack: false });
  t.has(await changes(), { customerIds: [p.customerId], hasMore: false, lostTrack: false });
  t.strictSame((await changes()).customerIds, []);
});
