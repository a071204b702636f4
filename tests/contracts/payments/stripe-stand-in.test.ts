import t from 'tap';
import { testClock } from '../../support/product.ts';
import { succeeded } from '../../support/results.ts';
import { stripeDouble } from '../../support/stripe-double/index.ts';
import { gatewayOn } from '../../support/stripe.ts';
import { ada, individual } from './providers.ts';

/** A subscriber, on a Stripe whose requests' addresses are rewritten on the way. */
async function subscriberVia(rewrite) {
  const clock = testClock();
  const stripe = stripeDouble({ clock });
  const httpClient = {
    ...stripe.httpClient,
    makeRequest: (host, port, url, ...rest) =>
      Reflect.apply(stripe.httpClient.makeRequest, null, [host, port, rewrite(url), ...rest]),
  };
  const log = { warn() {}, error() {} };
  const gateway = gatewayOn(stripe, { clock, log }, { httpClient });
  const customerId = succeeded(await gateway.ensureCustomer(ada));
  const back = 'https://gain.example.org/';
  const request = { orderId: 'order', customerId, successUrl: back, cancelUrl: back, expiresAt: 0 };
  const item = { ...individual, kind: 'membership' } as const;
  stripe.pay(succeeded(await gateway.openCheckout({ ...request, item })).url);
  return { stripe, read: async () => succeeded(await gateway.readAccount(customerId)) };
}

const withoutExpand = (url) => url.replace(/&?expand\[\d*\]=[^&]*/g, '');

t.test('a server that expands nothing gives the same payments and refunds', async (t) => {
  const { stripe, read } = await subscriberVia(withoutExpand);
  const [charge] = stripe.all('charge');
  stripe.refund(charge.id, { amount: 500 });
  t.match(await read(), {
    subscriptions: [{ paidPeriods: [{ paymentId: charge.id }] }],
    payments: [{ id: charge.id, refunds: [{ amount: 500 }] }],
  });
});

t.test('a server that lacks a list of payments still shows what is paid for', async (t) => {
  for (const list of ['invoice_payments', 'charges', 'refunds']) {
    const { read } = await subscriberVia((url) =>
      withoutExpand(url).replace(`/${list}?`, '/none?'),
    );
    t.match(await read(), {
      paymentsUnread: true,
      checkouts: [{ status: 'paid' }],
      subscriptions: [{ paidPeriods: [{ paymentId: null }] }],
    });
  }
});
