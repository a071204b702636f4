import { findLivingCustomer, insist } from '../errors.ts';
import { attemptCharge, newIntent } from './charges.ts';
import { startSubscription } from './subscriptions.ts';

export function expireCheckout(state, session) {
  insist(session.status === 'open', 'Only an open Checkout Session can be expired.');
  Object.assign(session, { status: 'expired', url: null });
  state.emit('checkout.session.expired', session);
}

/** After a failed debit the session stays complete and unpaid; only the event says more. */
function followPayment(state, session, paid) {
  if (paid) session.payment_status = 'paid';
  if (session.status !== 'complete') return;
  state.emit(`checkout.session.async_payment_${paid ? 'succeeded' : 'failed'}`, session);
}

function chargeOnce(state, session, method) {
  const notes = state.notes.get(session.id);
  const fields = { customer: session.customer, amount: session.amount_total, ...notes.intentData };
  notes.intent ??= newIntent(state, fields, (paid) => followPayment(state, session, paid));
  session.payment_intent = notes.intent.id;
  attemptCharge(state, notes.intent, method);
}

function subscribe(state, session, method) {
  const terms = { customer: session.customer, ...state.notes.get(session.id).terms };
  const subscription = startSubscription(state, terms, method, (paid) =>
    followPayment(state, session, paid),
  );
  Object.assign(session, { subscription: subscription.id, invoice: subscription.latest_invoice });
}

/** What the buyer does on the page. A declined card leaves the session open. */
export function submitCheckout(state, session, method) {
  insist(session.status === 'open', 'This Checkout Session is no longer open.');
  if (session.customer) findLivingCustomer(state, session.customer);
  const isDue = session.amount_total > 0;
  if (session.mode === 'payment' && isDue) chargeOnce(state, session, method);
  if (method === 'declined') return;
  if (session.mode === 'subscription') subscribe(state, session, method);
  if (!isDue) session.payment_status = 'no_payment_required';
  Object.assign(session, { status: 'complete', url: null });
  state.emit('checkout.session.completed', session);
}
