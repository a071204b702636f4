import Stripe from 'stripe';
import type { PaymentGateway } from '../../domain/payments/gateway.ts';
import type { Clock, Log } from '../../domain/shared/ports.ts';
import { ok, type Result } from '../../domain/shared/result.ts';
import { attempt, type Call } from './call.ts';
import { expireCheckout, openCheckout } from './checkouts.ts';
import { ensureCustomer, updateCustomer } from './customers.ts';
import { diagnose, unreachable } from './diagnose.ts';
import { listChanges, verifyWebhook } from './events.ts';
import { openPortal } from './portal.ts';
import { readAccount } from './read-account.ts';
import { refund } from './refunds.ts';
import { cancelSubscription, stopRenewal } from './subscriptions.ts';

export interface StripeSettings {
  secretKey: string;
  webhookSecret: string;
  /** Another address for Stripe's API. */
  apiUrl?: string | undefined;
  httpClient?: Stripe.HttpClient;
  /** How long a call may take, in milliseconds. */
  patience?: number;
}

const STRIPE_PAGES = ['checkout', 'billing', 'invoice'].map((name) => `https://${name}.stripe.com`);

function addressOf(url: URL): Stripe.StripeConfig {
  const protocol = url.protocol === 'http:' ? 'http' : 'https';
  return { protocol, host: url.hostname, port: url.port || (protocol === 'http' ? 80 : 443) };
}

export function stripeGateway(
  { secretKey, webhookSecret, apiUrl, httpClient, patience = 8000 }: StripeSettings,
  { clock, log }: { clock: Clock; log: Log },
): PaymentGateway {
  const url = apiUrl ? new URL(apiUrl) : null;
  const stripe = new Stripe(secretKey, {
    ...(url && addressOf(url)),
    httpClient,
    maxNetworkRetries: 1,
    telemetry: false,
  });
  // A stand-in for Stripe serves its pages from its own host, on any port.
  const pageOrigins = url ? [...STRIPE_PAGES, `${url.protocol}//${url.hostname}:*`] : STRIPE_PAGES;

  function gatewayUntil(shared: number | null): PaymentGateway {
    const deadline = () => shared ?? performance.now() + patience;
    const run = <T>(work: (call: Call) => Promise<Result<T>>) =>
      attempt({ stripe, clock, log }, deadline(), work);
    return {
      pageOrigins,
      sharingDeadline: () => gatewayUntil(deadline()),
      ensureCustomer: (customer) => run((call) => ensureCustomer(call, customer)),
      updateCustomer: (id, contact) => run((call) => updateCustomer(call, id, contact)),
      openCheckout: (request) => run((call) => openCheckout(call, request)),
      expireCheckout: (id) => run((call) => expireCheckout(call, id)),
      readAccount: (id) => run(async (call) => ok(await readAccount(call, id))),
      openPortal: (id, returnUrl) => run((call) => openPortal(call, id, returnUrl)),
      stopRenewal: (id) => run((call) => stopRenewal(call, id)),
      cancelSubscription: (id) => run((call) => cancelSubscription(call, id)),
      refund: (request) => run((call) => refund(call, request)),
      verifyWebhook: (body, signature) =>
        run((call) => verifyWebhook(call, { body, signature, secret: webhookSecret })),
      listChanges: (cursor) => run((call) => listChanges(call, cursor)),
      async diagnose(webhookUrl) {
        const found = await run(async (call) => ok(await diagnose(call, webhookUrl)));
        return found.ok ? found.value : [unreachable];
      },
    };
  }
  return gatewayUntil(null);
}
