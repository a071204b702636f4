import { planObject } from './catalog.ts';
import { header, listOf, nulls } from './common.ts';

const unusedInSubscription = nulls(`
  application application_fee_percent billing_cycle_anchor_config billing_thresholds cancel_at
  canceled_at cancellation_details customer_account days_until_due default_payment_method
  default_source description ended_at latest_invoice managed_payments
  next_pending_invoice_item_invoice on_behalf_of pause_collection payment_settings
  pending_invoice_item_interval pending_setup_intent pending_update schedule test_clock
  transfer_data trial_settings`);

export function subscriptionObject(state, { customer, price, metadata = {}, trialEnd = null }) {
  const identity = header(state, 'subscription', 'sub');
  const now = state.now();
  const item = {
    ...nulls('billing_thresholds current_trial'),
    id: state.id('si'),
    object: 'subscription_item',
    created: now,
    current_period_start: now,
    current_period_end: now,
    discounts: [],
    metadata: {},
    plan: planObject(price),
    price,
    quantity: 1,
    subscription: identity.id,
    tax_rates: [],
  };
  return {
    ...identity,
    ...unusedInSubscription,
    automatic_tax: { enabled: false, ...nulls('disabled_reason liability') },
    billing_cycle_anchor: trialEnd ?? now,
    billing_mode: { type: 'flexible', flexible: null },
    billing_schedules: [],
    cancel_at_period_end: false,
    collection_method: 'charge_automatically',
    currency: 'usd',
    customer,
    discounts: [],
    invoice_settings: {
      ...nulls('account_tax_ids custom_fields description footer'),
      issuer: { type: 'self' },
    },
    items: listOf([item], `/v1/subscription_items?subscription=${identity.id}`),
    metadata,
    start_date: now,
    status: 'incomplete',
    trial_end: trialEnd,
    trial_start: trialEnd && now,
  };
}

const lineObject = (state, invoiceId, item, amount) => ({
  ...nulls('description discount_amounts pretax_credit_amounts pricing subscription taxes'),
  id: state.id('il'),
  object: 'line_item',
  amount,
  currency: 'usd',
  discountable: true,
  discounts: [],
  invoice: invoiceId,
  livemode: false,
  metadata: {},
  parent: {
    type: 'subscription_item_details',
    invoice_item_details: null,
    subscription_item_details: {
      ...nulls('invoice_item proration_details'),
      proration: false,
      subscription: item.subscription,
      subscription_item: item.id,
    },
  },
  period: { start: item.current_period_start, end: item.current_period_end },
  quantity: 1,
  quantity_decimal: '1',
  subtotal: amount,
});

const unusedInInvoice = nulls(`
  account_country account_name account_tax_ids application automatically_finalizes_at
  custom_fields customer_account customer_address customer_email customer_name customer_phone
  customer_shipping customer_tax_exempt default_payment_method default_source description due_date
  effective_at ending_balance footer from_invoice hosted_invoice_url last_finalization_error
  latest_revision next_payment_attempt number on_behalf_of receipt_number rendering shipping_cost
  shipping_details statement_descriptor test_clock total_discount_amounts
  total_pretax_credit_amounts total_taxes webhooks_delivered_at`);

/** As at Stripe, the invoice's own period is the one that just ended; only its line looks ahead. */
export function invoiceObject(state, subscription, { subtotal, total, previousStart }) {
  const identity = header(state, 'invoice', 'in');
  const line = lineObject(state, identity.id, subscription.items.data[0], subtotal);
  return {
    ...identity,
    ...unusedInInvoice,
    amount_due: total,
    amount_overpaid: 0,
    amount_paid: 0,
    amount_remaining: total,
    amount_shipping: 0,
    attempt_count: 0,
    attempted: false,
    automatic_tax: { enabled: false, ...nulls('disabled_reason liability provider status') },
    billing_reason: subscription.latest_invoice ? 'subscription_cycle' : 'subscription_create',
    collection_method: 'charge_automatically',
    currency: 'usd',
    customer: subscription.customer,
    default_tax_rates: [],
    discounts: [],
    issuer: { type: 'self' },
    lines: listOf([line], `/v1/invoices/${identity.id}/lines`),
    metadata: {},
    parent: {
      type: 'subscription_details',
      quote_details: null,
      subscription_details: { metadata: subscription.metadata, subscription: subscription.id },
    },
    payment_settings: nulls('default_mandate payment_method_options payment_method_types'),
    period_start: previousStart,
    period_end: state.now(),
    post_payment_credit_notes_amount: 0,
    pre_payment_credit_notes_amount: 0,
    starting_balance: 0,
    status: 'draft',
    status_transitions: nulls('finalized_at marked_uncollectible_at paid_at voided_at'),
    subtotal,
    subtotal_excluding_tax: subtotal,
    total,
    total_excluding_tax: total,
  };
}

export const invoicePaymentObject = (state, invoice, intent) => ({
  ...header(state, 'invoice_payment', 'inpay'),
  amount_paid: null,
  amount_requested: invoice.total,
  currency: 'usd',
  invoice: invoice.id,
  is_default: true,
  payment: { type: 'payment_intent', payment_intent: intent.id },
  status: 'open',
  status_transitions: nulls('canceled_at paid_at'),
});
