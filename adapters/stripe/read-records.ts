import type Stripe from 'stripe';
import { idOf, type Call } from './call.ts';
import { subscriptionIdOf } from './translation.ts';

export interface Bill {
  invoice: Stripe.Invoice;
  /** The PaymentIntents, or on old invoices the charges, that were to pay it. */
  attemptIds: string[];
}

export interface Records {
  deleted: boolean;
  sessions: Stripe.Checkout.Session[];
  subscriptions: Stripe.Subscription[];
  bills: Bill[];
  charges: Stripe.Charge[];
}

export const oldestFirst = async <T>(list: AsyncIterable<T>) =>
  (await Array.fromAsync(list)).reverse();

async function toBill(call: Call, invoice: Stripe.Invoice): Promise<Bill> {
  const payments =
    invoice.payments?.has_more === false
      ? invoice.payments.data
      : await oldestFirst(call.api.invoicePayments.list({ invoice: invoice.id }, call.options()));
  const attemptIds = payments.flatMap(
    ({ payment }) => idOf(payment.payment_intent ?? payment.charge) ?? [],
  );
  return { invoice, attemptIds };
}

async function readBills(call: Call, customer: string): Promise<Bill[]> {
  const invoices = await oldestFirst(
    call.api.invoices.list({ customer, limit: 100, expand: ['data.payments'] }, call.options()),
  );
  return Promise.all(invoices.filter(subscriptionIdOf).map((invoice) => toBill(call, invoice)));
}

/**
 * Stripe offers no snapshot. Reading from cause to effect means that a payment made meanwhile is
 * either left for the next reading or seen whole: nothing shows as paid without its charge.
 */
export async function readRecords(call: Call, customer: string): Promise<Records> {
  const { api } = call;
  const all = { customer, limit: 100 };
  const [{ deleted }, sessions] = await Promise.all([
    api.customers.retrieve(customer, {}, call.options()),
    oldestFirst(api.checkout.sessions.list(all, call.options())),
  ]);
  const subscriptions = await oldestFirst(
    api.subscriptions.list({ ...all, status: 'all' }, call.options()),
  );
  const bills = subscriptions.length > 0 ? await readBills(call, customer) : [];
  const anySale = bills.length > 0 || sessions.some((session) => session.payment_intent);
  const charges = anySale
    ? await oldestFirst(api.charges.list({ ...all, expand: ['data.refunds'] }, call.options()))
    : [];
  return { deleted: deleted === true, sessions, subscriptions, bills, charges };
}
