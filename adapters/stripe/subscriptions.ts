import { done } from '../../domain/shared/result.ts';
import { isRejection, type Call } from './call.ts';
import { isPayable, toSubscription } from './translation.ts';

async function readState(call: Call, id: string) {
  const found = await call.api.subscriptions.retrieve(id, {}, call.options());
  return toSubscription(found, { paidPeriods: [], openInvoice: null });
}

export async function stopRenewal(call: Call, id: string) {
  const { endsAt } = await readState(call, id);
  if (endsAt === null) {
    await call.api.subscriptions.update(id, { cancel_at_period_end: true }, call.options());
  }
  return done;
}

export async function cancelSubscription(call: Call, id: string) {
  const { subscriptions, invoices } = call.api;
  const { status } = await readState(call, id);
  if (status !== 'ended') await subscriptions.cancel(id, {}, call.options());
  // An open invoice outlives its subscription, and could still be paid from an old email.
  const all = invoices.list({ subscription: id, limit: 100 }, call.options());
  for (const invoice of (await Array.fromAsync(all)).filter(isPayable)) {
    await invoices.voidInvoice(invoice.id, {}, call.options()).catch((error: unknown) => {
      // Its payment is under way or has just arrived, and the next reading will show it.
      if (!isRejection(error)) throw error;
    });
  }
  return done;
}
