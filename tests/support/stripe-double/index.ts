import { apiHandler } from './api/handler.ts';
import { lifeControls } from './controls.ts';
import { pageHandler } from './pages.ts';
import { newState } from './state.ts';
import { inProcessClient, serveDouble } from './transports.ts';
import { webhookControls } from './webhooks.ts';

/**
 * A stateful stand-in for one Stripe account. Reach it in process with `httpClient`, or over HTTP
 * after `listen()`. `name` goes into every id. With `record`, `exchanges` keeps each request.
 */
export function stripeDouble({
  clock = { now: () => Date.now() },
  name = 'double',
  secretKey = 'sk_test_double',
  record = false,
} = {}) {
  const webhookSecret = 'whsec_double';
  const state = newState(clock, name);
  const trouble = { status: 0, delay: 0, next: [], onHang: null };
  const exchanges = record ? [] : null;
  const handle = apiHandler(state, { secretKey, trouble, exchanges });
  const controls = lifeControls(state);
  const webhooks = webhookControls(state, webhookSecret);
  const current = (read) => (argument) => {
    state.catchUp();
    return read(argument);
  };

  return {
    ...controls,
    secretKey,
    webhookSecret,
    webhooks,
    exchanges,
    httpClient: inProcessClient(handle, trouble),

    /** Stripe's own objects, oldest first: `all('subscription')`, `all('checkout.session')`. */
    all: current(state.all),
    get: current(state.get),
    /** Signed cents for each `payment`, `refund`, `refund-failure` and lost `dispute`. */
    books: current(() => state.books),

    goDown(status = 503) {
      trouble.status = status;
    },
    slowDown(milliseconds) {
      trouble.delay = milliseconds;
    },
    /** Answers no more requests over HTTP. It resolves when one is left waiting. */
    hang: () => new Promise((resolve) => (trouble.onHang = resolve)),
    recover() {
      Object.assign(trouble, { status: 0, delay: 0, next: [], onHang: null });
    },
    /**
     * Fails the next request to a route such as `POST /v1/refunds`: with a 500 `before` or `after`
     * doing the work, which its idempotency key then replays, or with the answer `lost`.
     */
    failNext(route, when = 'before') {
      trouble.next.push({ route, when });
    },

    /** Serves the API and the hosted pages. `env` points a site at them. */
    async listen() {
      const server = await serveDouble(handle, pageHandler(state, controls, webhooks), trouble);
      state.pagesOrigin = server.origin;
      return {
        env: {
          STRIPE_SECRET_KEY: secretKey,
          STRIPE_WEBHOOK_SECRET: webhookSecret,
          STRIPE_API_URL: server.origin,
        },
        close: () => server.close(),
      };
    },
  };
}
