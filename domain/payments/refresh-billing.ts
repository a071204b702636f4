import { requireSignIn, type Actor } from '../accounts/actor.ts';
import type { Needs } from '../ports.ts';
import { done, refuse, type Result } from '../shared/result.ts';
import { holdersPaidBy } from './open-portal.ts';
import { settleCustomer, withDeadline, type SettlementPorts } from './settle-customer.ts';

/** Asks the provider about all that this person's standing and billing depend on. */
export async function refreshBilling(
  all: SettlementPorts & Needs<'throttle'>,
  actor: Actor,
): Promise<Result> {
  const signedIn = requireSignIn(actor);
  if (!signedIn.ok) return signedIn;
  const { person } = signedIn.value;
  if (!(await all.throttle.allow('refreshes', person.id)))
    return refuse('too-many', 'Your status was refreshed just now. Try again in a minute.');
  const ports = withDeadline(all);
  const seats = (await ports.seats.heldBy(person.id)).map(({ organizationId }) => organizationId);
  for (const holderId of new Set([...(await holdersPaidBy(ports, person)), ...seats])) {
    for (const { id } of await ports.billingCustomers.ofHolder(holderId)) {
      const settled = await settleCustomer(ports, id);
      if (!settled.ok) return settled;
    }
  }
  return done;
}
