import { insist } from '../errors.ts';
import { invoicePaymentObject } from '../objects/billing.ts';
import { attemptCharge, newIntent } from './charges.ts';

const intentOf = (state, invoice) => state.notes.get(invoice.id).intent;

export const isPayable = (state, invoice) =>
  ['open', 'uncollectible'].includes(invoice.status) &&
  intentOf(state, invoice).status !== 'processing';

function markPaid(state, invoice) {
  Object.assign(invoice, { status: 'paid', amount_paid: invoice.total, amount_remaining: 0 });
  invoice.status_transitions.paid_at = state.now();
  state.emit('invoice.paid', invoice);
}

export function collectInvoice(state, invoice, method) {
  insist(isPayable(state, invoice), 'This invoice cannot be paid now.');
  invoice.attempted = true;
  invoice.attempt_count += 1;
  return attemptCharge(state, intentOf(state, invoice), method);
}

/** Opens a draft and tries the payment method. `onOutcome(paid)` follows every attempt. */
export function finalizeInvoice(state, invoice, method, onOutcome) {
  invoice.status = 'open';
  invoice.hosted_invoice_url = `${state.pagesOrigin}/invoice/${invoice.id}`;
  invoice.status_transitions.finalized_at = state.now();
  state.emit('invoice.finalized', invoice);
  if (invoice.total === 0) {
    invoice.attempted = true;
    markPaid(state, invoice);
    onOutcome(true);
    return;
  }
  const intent = newIntent(state, { customer: invoice.customer, amount: invoice.total }, (paid) => {
    if (paid) {
      Object.assign(payment, { status: 'paid', amount_paid: invoice.total });
      markPaid(state, invoice);
    } else state.emit('invoice.payment_failed', invoice);
    onOutcome(paid);
  });
  const payment = state.add(invoicePaymentObject(state, invoice, intent));
  state.notes.get(invoice.id).intent = intent;
  collectInvoice(state, invoice, method);
}

export function voidInvoice(state, invoice) {
  insist(
    isPayable(state, invoice),
    'Only an open invoice with no payment under way can be voided.',
  );
  invoice.status = 'void';
  invoice.status_transitions.voided_at = state.now();
  intentOf(state, invoice).status = 'canceled';
  state.emit('invoice.voided', invoice);
}
