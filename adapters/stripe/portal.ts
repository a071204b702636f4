import { ok } from '../../domain/shared/result.ts';
import type { Call } from './call.ts';

/** The account's default configuration may belong to another business, or allow switching plans. */
async function ensureConfiguration(call: Call): Promise<string> {
  const { configurations } = call.api.billingPortal;
  for await (const found of configurations.list({ active: true, limit: 100 }, call.options())) {
    if (found.metadata?.gain_portal) return found.id;
  }
  const created = await configurations.create(
    {
      metadata: { gain_portal: 'memberships' },
      features: {
        invoice_history: { enabled: true },
        payment_method_update: { enabled: true },
        subscription_cancel: { enabled: true, mode: 'at_period_end' },
      },
    },
    call.options(),
  );
  return created.id;
}

export async function openPortal(call: Call, customer: string, returnUrl: string) {
  const configuration = await ensureConfiguration(call);
  const session = await call.api.billingPortal.sessions.create(
    { customer, configuration, return_url: returnUrl },
    call.options(),
  );
  return ok(session.url);
}
