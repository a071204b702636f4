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

async function readInvoices(call: Call, customer: string) {
  const invoices = await oldestFirst(
    call.api.invoices.list({ customer, limit: 100, expand: ['data.payments'] }, call.options()),
  );
  return invoices.filter(subscriptionIdOf);
}

/**
 * What was sold, with no charges yet. Stripe offers no snapshot. Reading from cause to effect means
 * that a payment made meanwhile is either left for the next reading or seen whole.
 */
export async function readSales(call: Call, customer: string): Promise<Records> {
  const { api } = call;
  const all = { customer, limit: 100 };
  const [{ deleted }, sessions] = await Promise.all([
    api.customers.retrieve(customer, {}, call.options()),
    oldestFirst(api.checkout.sessions.list(all, call.options())),
  ]);
  const subscriptions = await oldestFirst(
    api.subscriptions.list({ ...all, status: 'all' }, call.options()),
  );
  const invoices = subscriptions.length > 0 ? await readInvoices(call, customer) : [];
  const bills = invoices.map((invoice) => ({ invoice, attemptIds: [] }));
  return { deleted: deleted === true, sessions, subscriptions, bills, charges: [] };
}

export async function withCharges(call: Call, customer: string, sales: Records): Promise<Records> {
  const bills = await Promise.all(sales.bills.map(({ invoice }) => toBill(call, invoice)));
  if (bills.length === 0 && !sales.sessions.some((session) => session.payment_intent)) return sales;
  const query = { customer, limit: 100, expand: ['data.refunds'] };
  const charges = await oldestFirst(call.api.charges.list(query, call.options()));
  return { ...sales, bills, charges };
}
