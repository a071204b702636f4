import Stripe from 'stripe';
import type { Call } from './call.ts';

/** A key that replays a failure, or was used with other parameters, will never succeed. */
const isSpent = (error: unknown) =>
  error instanceof Stripe.errors.StripeIdempotencyError ||
  (error instanceof Stripe.errors.StripeError && error.headers?.['idempotent-replayed'] === 'true');

const isInUse = (error: unknown) =>
  error instanceof Stripe.errors.StripeError && error.statusCode === 409;

/**
 * Creates an object at most once. The key stops two callers who race, but Stripe forgets it after
 * a day and until then replays even a 500. So each try looks for the object first, and every
 * caller walks the same series of keys. The call's deadline ends the walk.
 */
export async function createOnce<T>(
  call: Call,
  key: string,
  steps: {
    find(): Promise<T | undefined>;
    create(options: Stripe.RequestOptions): Promise<T>;
  },
): Promise<T> {
  for (let turn = 0; ;) {
    const existing = await steps.find();
    if (existing) return existing;
    try {
      return await steps.create({ ...call.options(), idempotencyKey: `gain:${key}:${turn}` });
    } catch (error) {
      if (isSpent(error)) turn += 1;
      else if (!isInUse(error)) throw error;
    }
  }
}
