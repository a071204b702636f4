import { header, nulls } from './common.ts';

export const customerObject = (state, { email = null, name = null, metadata = {} }) => ({
  ...header(state, 'customer', 'cus'),
  ...nulls('default_source description shipping'),
  balance: 0,
  email,
  name,
  metadata,
  invoice_settings: nulls('custom_fields default_payment_method footer rendering_options'),
});

export const deletedCustomerObject = (id) => ({ id, object: 'customer', deleted: true });

export const productObject = (state, { id, name, metadata = {} }) => ({
  ...header(state, 'product', 'prod'),
  ...(id && { id }),
  ...nulls('description package_dimensions shippable tax_details url'),
  active: true,
  images: [],
  marketing_features: [],
  metadata,
  name,
  type: 'service',
  updated: state.now(),
});

export const priceObject = (state, { product, unit_amount, recurring, lookup_key = null }) => ({
  ...header(state, 'price', 'price'),
  ...nulls('custom_unit_amount nickname tax_behavior tiers_mode transform_quantity'),
  active: true,
  billing_scheme: 'per_unit',
  currency: 'usd',
  lookup_key,
  metadata: {},
  product,
  recurring: recurring
    ? {
        ...nulls('meter trial_period_days'),
        interval: recurring.interval,
        interval_count: 1,
        usage_type: 'licensed',
      }
    : null,
  type: recurring ? 'recurring' : 'one_time',
  unit_amount: Number(unit_amount),
  unit_amount_decimal: String(unit_amount),
});

export const planObject = (price) => ({
  ...nulls('nickname tiers_mode transform_usage'),
  ...price.recurring,
  id: price.id,
  object: 'plan',
  active: true,
  amount: price.unit_amount,
  amount_decimal: price.unit_amount_decimal,
  billing_scheme: 'per_unit',
  created: price.created,
  currency: 'usd',
  livemode: false,
  metadata: {},
  product: price.product,
});

export const couponObject = (state, { id, name = null, amount_off, duration }) => ({
  ...header(state, 'coupon', 'coupon'),
  ...(id && { id }),
  ...nulls('duration_in_months max_redemptions percent_off redeem_by'),
  amount_off: Number(amount_off),
  currency: 'usd',
  duration,
  metadata: {},
  name,
  times_redeemed: 0,
  valid: true,
});
