import type { Needs } from '../ports.ts';
import { isLive } from './subscription.ts';

/** Call it in a transaction. The provider is told at the next settlement, until it has heard. */
export async function stopSubscriptions(
  { subscriptions, billingCustomers }: Needs<'subscriptions' | 'billingCustomers'>,
  holderId: string,
) {
  for (const known of (await subscriptions.ofHolder(holderId)).filter(isLive)) {
    await subscriptions.save({ ...known, stopping: true });
    await billingCustomers.markStale(known.customerId);
  }
}
