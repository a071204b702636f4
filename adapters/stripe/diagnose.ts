import Stripe from 'stripe';
import type { Finding } from '../../domain/payments/gateway.ts';
import type { Call } from './call.ts';
import { eventTypes } from './events.ts';

const KEY = 'Stripe key';
const ENDPOINT = 'Stripe webhook';

const fault = (check: string, message: string): Finding => ({ check, ok: false, message });

function endpointFinding(endpoints: Stripe.WebhookEndpoint[], url: string): Finding {
  const atUrl = endpoints.filter((each) => each.url === url);
  const endpoint = atUrl.find(({ status }) => status === 'enabled');
  if (!endpoint) {
    const fix =
      atUrl.length > 0
        ? `The endpoint for ${url} is disabled. Enable it in Stripe's Dashboard, under Webhooks.`
        : `Stripe sends no webhooks to ${url}. In Stripe's Dashboard, under Webhooks, add that address with API version ${Stripe.API_VERSION} and these events: ${eventTypes.join(', ')}. Then put its signing secret in STRIPE_WEBHOOK_SECRET.`;
    return fault(ENDPOINT, fix);
  }
  const sent = endpoint.enabled_events;
  const missing = sent.includes('*') ? [] : eventTypes.filter((type) => !sent.includes(type));
  if (missing.length > 0) {
    return fault(ENDPOINT, `Add these events to the endpoint for ${url}: ${missing.join(', ')}.`);
  }
  const message = `Stripe sends every needed event to ${url}. It does not reveal the signing secret: if its Dashboard shows deliveries failing with 400, copy that to STRIPE_WEBHOOK_SECRET again.`;
  return { check: ENDPOINT, ok: true, message };
}

export async function diagnose(call: Call, webhookUrl: string): Promise<Finding[]> {
  try {
    const list = call.api.webhookEndpoints.list({ limit: 100 }, call.options());
    const endpoint = endpointFinding(await Array.fromAsync(list), webhookUrl);
    return [{ check: KEY, ok: true, message: 'Stripe accepts the key.' }, endpoint];
  } catch (error) {
    if (error instanceof Stripe.errors.StripeAuthenticationError) {
      const fix = "Copy the secret key again from Stripe's Dashboard, under API keys.";
      return [fault(KEY, `Stripe does not accept STRIPE_SECRET_KEY. ${fix}`)];
    }
    if (error instanceof Stripe.errors.StripePermissionError) {
      const fix = 'Let it read webhook endpoints, or use the standard secret key.';
      return [fault(KEY, `STRIPE_SECRET_KEY is restricted, so nothing could be checked. ${fix}`)];
    }
    throw error;
  }
}
