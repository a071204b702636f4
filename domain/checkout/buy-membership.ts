import { requireSignIn, type Actor } from '../access/actor.ts';
import { fullName, type Person } from '../accounts/person.ts';
import { portalFor } from '../billing/open-portal.ts';
import { settleCustomer, withDeadline } from '../cards/settle-customer.ts';
import { standingOf } from '../memberships/standing-of.ts';
import { heldBy, type Holder } from '../memberships/term.ts';
import type { TierId } from '../memberships/tier.ts';
import { confirmFirst, noCards, refuseUnclaimedCustomer } from '../orders/refusals.ts';
import { isLive } from '../orders/subscription.ts';
import type { YearChoices } from '../orders/years/quote-year.ts';
import { justMoved, subscribed, type YearPurchase } from '../orders/years/sell-year.ts';
import { createOrganization } from '../organizations/create-organization.ts';
import { manages, type Organization } from '../organizations/organization.ts';
import { setOrganizationName } from '../organizations/rename-organization.ts';
import type { Needs } from '../ports.ts';
import { normalizeCode } from '../programs/scholarship.ts';
import { done, notFound, ok, type Result } from '../shared/result.ts';
import { checkOut, type CheckoutPorts } from './check-out.ts';
import { justCompleted } from './just-completed.ts';

interface MembershipWanted extends YearChoices {
  tier: TierId;
  /** Which of the buyer's organizations, if they manage several. */
  organizationId?: string | null;
  /** For an organization that has never been a member. */
  organizationName?: string;
}

/** The organization that this buyer would be buying for. Null when it would be a new one. */
async function organizationToBuyFor(
  { organizations }: Needs<'organizations'>,
  buyer: Person,
  organizationId: string | null | undefined,
): Promise<Result<Organization | null>> {
  const managed = await organizations.managedBy(buyer.id);
  const chosen = managed.find(({ id }) => !organizationId || id === organizationId);
  if (!chosen) return organizationId ? notFound('organization') : ok(null);
  return manages(buyer, chosen) ? ok(chosen) : confirmFirst;
}

async function holderFor(ports: CheckoutPorts, buyer: Person, wanted: MembershipWanted) {
  const own = (await ports.subscriptions.ofHolder(buyer.id)).find(isLive);
  if (wanted.tier === 'individual' || own?.tier === wanted.tier)
    return ok<Holder>({ kind: 'person', id: buyer.id });
  const found = await organizationToBuyFor(ports, buyer, wanted.organizationId);
  if (!found.ok) return found;
  const name = wanted.organizationName || buyer.organization || `${fullName(buyer)}’s organization`;
  const organization =
    found.value ?? (await createOrganization(ports, { name, buyerId: buyer.id }));
  const { id } = organization;
  const isRenamed = wanted.organizationName && name !== organization.name;
  if (isRenamed && (await ports.terms.ofHolder(id)).length === 0)
    await setOrganizationName(ports, id, name);
  return ok<Holder>({ kind: 'organization', id });
}

/** What the site knows of a subscription may be out of date, and an import's is not known at all. */
async function catchUp(ports: CheckoutPorts, holder: Holder): Promise<Result> {
  const known = await ports.subscriptions.ofHolder(holder.id);
  for (const { id, adopting, deleted } of await ports.billingCustomers.ofHolder(holder.id)) {
    const running = known.some(({ customerId, status }) => customerId === id && status !== 'ended');
    const settled = adopting || running || deleted ? await settleCustomer(ports, id) : done;
    if (!settled.ok) return settled;
  }
  return done;
}

/** Answers with where to go: to pay, or for a subscriber, to their open invoice or the portal. */
export async function buyMembership(
  all: CheckoutPorts,
  actor: Actor,
  wanted: MembershipWanted,
): Promise<Result<string>> {
  const signedIn = requireSignIn(actor);
  if (!signedIn.ok) return signedIn;
  const buyer = signedIn.value.person;
  const ports = withDeadline(all);
  if (wanted.method === 'card' && !ports.gateway) return noCards;
  const waiting = (await standingOf(ports, buyer.id)).membership?.waiting;
  const unclaimed = waiting ? confirmFirst : await refuseUnclaimedCustomer(ports, buyer);
  const holder = unclaimed ?? (await ports.transaction(() => holderFor(ports, buyer, wanted)));
  if (!holder.ok) return holder;
  const caughtUp = await catchUp(ports, holder.value);
  if (!caughtUp.ok) return caughtUp;
  // A credit is worked out from the buyer's own payments.
  const ownCaughtUp =
    holder.value.id === buyer.id ? done : await catchUp(ports, { kind: 'person', id: buyer.id });
  if (!ownCaughtUp.ok) return ownCaughtUp;

  const purchase: YearPurchase = {
    ...heldBy(holder.value),
    productKind: 'membership',
    productId: wanted.tier,
    tier: await ports.tiers.get(wanted.tier),
    lines: [],
    buyer,
    method: wanted.method,
    code: normalizeCode(wanted.code ?? ''),
    own: wanted.own,
  };
  const next = await checkOut(ports, purchase);
  if (next.ok) return next;
  const { holderId, code } = purchase;
  const mayRepeat = code || next.code === justMoved.code;
  const first = mayRepeat && (await justCompleted(ports, holderId, (order) => order.code === code));
  if (first) return first;
  if (next.code !== subscribed.code || wanted.method === 'invoice') return next;
  const running = (await ports.subscriptions.ofHolder(holder.value.id)).find(isLive);
  if (running?.openInvoice?.failed && running.openInvoice.url) return ok(running.openInvoice.url);
  return running ? portalFor(ports, running, '/account/billing') : next;
}
