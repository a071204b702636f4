// What happens at Stripe, unseen by the site until a webhook or reconciliation tells it.
import { ApiError } from '../support/stripe-double/errors.ts';
import { audit } from './audit.ts';

/** Stripe refuses some of what people try, such as paying a page that has expired. */
function attempt(text, act) {
  try {
    act();
    return text;
  } catch (error) {
    if (error instanceof ApiError) return `${text} (Stripe refuses)`;
    throw error;
  }
}

function onOne({ stripe, random }, kind, fits, act) {
  const object = random.pick(stripe.all(kind).filter(fits));
  return object && act(object);
}

/** Applies one of the double's controls to a random object that it fits. */
const control = (world, kind, fits, name, ...rest) =>
  onOne(world, kind, fits, ({ id }) =>
    attempt(`${name} ${id} ${JSON.stringify(rest)}`, () => world.stripe[name](id, ...rest)),
  );

export function visitPage({ stripe, random }, url) {
  const [page, id] = url.split('/').slice(-2);
  if (page === 'invoice' && stripe.get(id))
    return attempt(`pays ${id}`, () => stripe.payInvoice(id));
  if (page !== 'pay') return `is sent to ${page}`;
  const name = random.pick(['pay', 'pay', 'pay', 'pay', 'pay', 'payByDebit', 'decline', null]);
  return name ? attempt(`${name} ${id}`, () => stripe[name](id)) : `leaves ${id} open`;
}

const isRunning = ({ status }) => status !== 'canceled';
const isPending = ({ status }) => status === 'pending';

export const payOldTab = (world) =>
  control(world, 'checkout.session', ({ status }) => status === 'open', 'pay');

export const decideDebit = (world) =>
  onOne(world, 'charge', isPending, ({ customer }) => {
    const name = world.random.pick(['clearDebit', 'failDebit']);
    return attempt(`${name} ${customer}`, () => world.stripe[name](customer));
  });

export const changeCard = (world) =>
  control(
    world,
    'customer',
    Boolean,
    'setPaymentMethod',
    world.random.pick(['declined', 'declined', 'card', 'debit']),
  );

export const payFailedRenewal = (world) =>
  control(
    world,
    'invoice',
    (one) => one.status === 'open' && one.billing_reason === 'subscription_cycle',
    'payInvoice',
  );

export const changeRenewal = (world) =>
  onOne(world, 'subscription', isRunning, ({ id, cancel_at }) => {
    const name = world.random.chance(0.25)
      ? 'cancelNow'
      : cancel_at
        ? 'undoCancel'
        : 'cancelInPortal';
    return attempt(`${name} ${id}`, () => world.stripe[name](id));
  });

const isRefundable = ({ paid, refunded }) => paid && !refunded;

export function refundInDashboard(world) {
  const { random } = world;
  const amount = random.chance(0.5) ? undefined : random.between(1, 17_000);
  return control(world, 'charge', isRefundable, 'refund', { amount, pending: random.chance(0.4) });
}

export async function decideRefund(world) {
  if (world.stripe.all('refund').length === 0) return null;
  if (world.random.chance(0.3)) return control(world, 'refund', isPending, 'finishRefund');
  // Whether a full refund stops a subscription depends on the site seeing it before it fails.
  await audit(world);
  return control(world, 'refund', ({ status }) => status !== 'failed', 'failRefund');
}

export function dispute(world) {
  const outcome = world.random.pick(['lost', 'lost', 'won', 'warning_closed']);
  const close = () =>
    control(world, 'dispute', ({ status }) => status === 'needs_response', 'closeDispute', outcome);
  const closed = close();
  if (closed) return closed;
  const opened = control(world, 'charge', (one) => isRefundable(one) && !one.disputed, 'dispute');
  return opened && world.random.chance(0.6) ? `${opened}; ${close()}` : opened;
}

export const deleteCustomer = (world) => control(world, 'customer', Boolean, 'deleteCustomer');

export function sellSomethingElse(world) {
  if (world.random.chance(0.3)) world.stripe.addCustomer();
  return control(
    world,
    'customer',
    Boolean,
    world.random.pick(['subscribeElsewhere', 'chargeElsewhere']),
  );
}

export function breakStripe({ stripe, random }) {
  if (random.chance(0.3)) {
    stripe.goDown();
    return 'Stripe goes down';
  }
  const route = random.pick([
    'POST /v1/customers',
    'POST /v1/checkout/sessions',
    'POST /v1/checkout/sessions/{id}/expire',
    'POST /v1/refunds',
    'DELETE /v1/subscriptions/{id}',
    'GET /v1/charges',
  ]);
  const when = random.pick(['before', 'after']);
  stripe.failNext(route, when);
  return `the next ${route} fails ${when} its work`;
}

/** Sends some of the waiting events, in any order, some twice and some at once; keeps or drops the rest. */
export async function deliverWebhooks(world) {
  const { stripe, random } = world;
  const waiting = random.shuffle([...world.delayed.splice(0), ...stripe.webhooks.take()]);
  if (waiting.length === 0) return null;
  const sent = waiting.splice(0, random.between(1, 3));
  if (random.chance(0.3)) sent.push(sent[0]);
  world.delayed.push(...waiting.filter(() => random.chance(0.5)));
  if (random.chance(0.3)) await Promise.all(sent.map((event) => stripe.webhooks.send([event])));
  else await stripe.webhooks.send(sent);
  return `webhooks: ${sent.map(({ type }) => type).join(', ')}`;
}
