import { insist } from '../errors.ts';
import { invoiceObject, subscriptionObject } from '../objects/billing.ts';
import { DAY, HOUR } from '../state.ts';
import { collectInvoice, finalizeInvoice, isPayable } from './invoices.ts';

/** A failed renewal is tried again three times, a week apart, and then the subscription ends. */
const RETRY_GAP = 7 * DAY;
const RETRIES = 3;

export const isLive = (subscription) => subscription.status !== 'canceled';

export const periodEndOf = (subscription) => subscription.items.data[0].current_period_end;

const methodOf = (state, subscription) => state.notes.get(subscription.customer).method ?? 'card';

/** The same day of a later month, or that month's last day. */
function monthsAfter(seconds, months) {
  const date = new Date(seconds * 1000);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() / 1000;
}

export function changeSubscription(state, subscription, changes) {
  Object.assign(subscription, changes);
  state.emit('customer.subscription.updated', subscription);
}

export function endSubscription(state, subscription) {
  const now = state.now();
  Object.assign(subscription, { status: 'canceled', ended_at: now });
  subscription.canceled_at ??= now;
  state.emit('customer.subscription.deleted', subscription);
}

export function scheduleEnd(state, subscription, changes) {
  insist(isLive(subscription), 'A canceled subscription cannot be updated.');
  const canceled_at = changes.cancel_at === null ? null : state.now();
  changeSubscription(state, subscription, { ...changes, canceled_at });
}

/** Moves the period on, whether or not anyone pays for it, and drafts its invoice. */
function beginPeriod(state, subscription) {
  const notes = state.notes.get(subscription.id);
  const [item] = subscription.items.data;
  const previousStart = item.current_period_start;
  const inTrial = subscription.trial_end > state.now();
  if (!inTrial) notes.months += item.price.recurring.interval === 'year' ? 12 : 1;
  item.current_period_start = state.now();
  item.current_period_end = monthsAfter(subscription.billing_cycle_anchor, notes.months);
  state.schedule(item.current_period_end, () => renew(state, subscription));

  const subtotal = inTrial ? 0 : item.price.unit_amount;
  const total = Math.max(subtotal - notes.discount, 0);
  if (!inTrial) notes.discount = 0;
  const invoice = state.add(invoiceObject(state, subscription, { subtotal, total, previousStart }));
  subscription.latest_invoice = invoice.id;
  return invoice;
}

function followPayment(state, subscription, paid) {
  const status = paid ? 'active' : 'past_due';
  if (isLive(subscription) && subscription.status !== status) {
    changeSubscription(state, subscription, { status });
  }
}

function retryLater(state, subscription, invoice, triesLeft) {
  state.schedule(state.now() + RETRY_GAP, () => {
    if (!isLive(subscription) || invoice.status !== 'open') return;
    if (isPayable(state, invoice)) collectInvoice(state, invoice, methodOf(state, subscription));
    if (triesLeft > 1) retryLater(state, subscription, invoice, triesLeft - 1);
    else if (invoice.status === 'open') endSubscription(state, subscription);
  });
}

function renew(state, subscription) {
  if (!isLive(subscription)) return;
  if (subscription.cancel_at !== null) return endSubscription(state, subscription);
  const invoice = beginPeriod(state, subscription);
  changeSubscription(state, subscription, { status: 'active' });
  // A renewal's invoice stays a draft for an hour.
  state.schedule(state.now() + HOUR, () => {
    if (!isLive(subscription)) return;
    finalizeInvoice(state, invoice, methodOf(state, subscription), (paid) =>
      followPayment(state, subscription, paid),
    );
    retryLater(state, subscription, invoice, RETRIES);
  });
}

/**
 * Announced as incomplete, then active. It is active while a bank debit is pending, and stays so
 * if that fails. `onOutcome(paid)` follows each attempt to pay the first invoice.
 */
export function startSubscription(state, terms, method, onOutcome = () => {}) {
  const notes = { months: 0, discount: terms.discount ?? 0 };
  const subscription = state.add(subscriptionObject(state, terms), notes);
  const invoice = beginPeriod(state, subscription);
  state.emit('customer.subscription.created', subscription);
  finalizeInvoice(state, invoice, method, onOutcome);
  const status = subscription.trial_end > state.now() ? 'trialing' : 'active';
  changeSubscription(state, subscription, { status });
  return subscription;
}

export function deleteCustomer(state, customer) {
  const owned = (object) => object.customer === customer.id;
  state.notes.get(customer.id).deleted = true;
  for (const subscription of state.all('subscription').filter(owned).filter(isLive)) {
    endSubscription(state, subscription);
  }
  state.emit('customer.deleted', customer);
}
