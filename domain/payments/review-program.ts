import { requireSignIn, type Actor } from '../accounts/actor.ts';
import { fullName, type Person } from '../accounts/person.ts';
import { listToolkit } from '../library/list-toolkit.ts';
import { standingOf } from '../memberships/standing-of.ts';
import { managedOrganizations } from '../organizations/managed-organizations.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import type { OpenCohort } from '../programs/cohort.ts';
import { listOffers, type Offer } from '../programs/list-offers.ts';
import { openCohorts } from '../programs/open-cohorts.ts';
import { releasePlaces } from '../programs/order-places.ts';
import { priceFor } from '../programs/pricing.ts';
import { TOOLKIT } from '../programs/program.ts';
import { quotePlaces } from '../programs/quote-places.ts';
import { isCurrent } from '../programs/registration.ts';
import type { Cents } from '../shared/money.ts';
import { notFound, ok, refuse, type Result } from '../shared/result.ts';
import { isOpen, type Order } from './order.ts';
import {
  fitsRequest,
  isReplaceable,
  programRequest,
  seatHoldersOf,
  type ProgramWanted,
} from './program-request.ts';

type Ports = Needs<'orders' | 'invoices' | 'deployment' | 'throttle'> &
  NeedsOf<typeof listOffers> &
  NeedsOf<typeof listToolkit> &
  NeedsOf<typeof programRequest> &
  NeedsOf<typeof quotePlaces> &
  NeedsOf<typeof releasePlaces>;

export interface Price extends Pick<Order, 'cohortId' | 'code' | 'discount' | 'total'> {
  personIds: string[];
}

interface Teammate {
  id: string;
  name: string;
  price: Cents | null;
  registered: boolean;
}

export interface ProgramReview {
  offer: Offer;
  takesCards: boolean;
  cohorts: OpenCohort[];
  /** Toolkit items that staff have not uploaded yet. */
  missing: string[];
  /** A membership waits for the buyer to confirm their address. */
  unclaimed: boolean;
  managed: { id: string; name: string }[];
  team: { id: string; name: string; people: Teammate[] } | null;
  /** An unpaid order of the buyer's for this program, that a new one would not replace. */
  openOrderId: string | null;
  /** Null when it cannot be bought as it stands, and `obstacle` says why. */
  price: Price | null;
  obstacle: string | null;
}

/** What these choices would cost, as if the buyer's own unpaid order for them were not there. */
export async function priceProgram(
  ports: Ports,
  actor: Actor,
  wanted: ProgramWanted,
): Promise<Result<Price>> {
  const signedIn = requireSignIn(actor);
  if (!signedIn.ok) return signedIn;
  const buyer = signedIn.value.person;
  if (wanted.code && !(await ports.throttle.allow('checkouts', buyer.id)))
    return refuse('too-many', 'You have tried many codes. Please try again in an hour.');
  const request = await programRequest(ports, buyer, wanted);
  if (!request.ok) return request;
  const personIds = request.value.places.people.map(({ personId }) => personId);
  const replaced: Order[] = [];
  for (const rival of await ports.orders.rivalsOf(request.value.claim))
    if (await isReplaceable(ports, rival, buyer)) replaced.push(rival);
  const same = replaced.find((order) => fitsRequest(order, request.value));
  if (same) {
    const { cohortId, code, discount, total } = same;
    return ok({ personIds, cohortId, code, discount, total });
  }
  // The refusal undoes the release.
  const { quote } = await ports.transaction(async () => {
    for (const { id } of replaced) await releasePlaces(ports, id);
    return { ...refuse('conflict', ''), quote: await quotePlaces(ports, request.value.places) };
  });
  if (!quote.ok) return quote;
  const { cohort, code, discount, total } = quote.value;
  return ok({ personIds, cohortId: cohort?.id ?? null, code: code?.code ?? '', discount, total });
}

async function teammatesOf(ports: Ports, manager: Person, organizationId: string, offer: Offer) {
  const seated = await seatHoldersOf(ports, manager, organizationId);
  const teammates: Teammate[] = [];
  for (const id of seated.ok ? seated.value : []) {
    const person = await ports.people.find(id);
    const places = await ports.registrations.ofPerson(id);
    teammates.push({
      id,
      name: person ? fullName(person) : '',
      price: priceFor(offer, (await standingOf(ports, id)).member),
      registered: places.some(
        (one) => one.programId === offer.id && isCurrent(one, ports.clock.now()),
      ),
    });
  }
  return teammates;
}

async function openOrderOf(ports: Ports, buyer: Person, holderId: string, programId: string) {
  for (const order of await ports.orders.ofHolder(holderId)) {
    const isForIt = order.productId === programId && isOpen(order);
    if (isForIt && !(await isReplaceable(ports, order, buyer))) return order.id;
  }
  return null;
}

/** What a buyer should know before paying, for themselves or for an organization's seat holders. */
export async function reviewProgram(
  ports: Ports,
  actor: Actor,
  { programId, organizationId }: { programId: string; organizationId: string },
): Promise<Result<ProgramReview>> {
  const offer = (await listOffers(ports, actor)).find(({ id }) => id === programId);
  if (!offer) return notFound('program');
  const signedIn = requireSignIn(actor);
  if (!signedIn.ok) return signedIn;
  const { person, awaitsClaim } = signedIn.value;
  const managed = (await managedOrganizations(ports, person)).map(({ id, name }) => ({ id, name }));
  const organization = managed.find(({ id }) => id === organizationId);
  if (organizationId && !organization) return notFound('organization');
  const people = organization ? await teammatesOf(ports, person, organizationId, offer) : [];
  const personIds = people.filter(({ registered }) => !registered).map(({ id }) => id);
  const team = organization ? { organizationId, personIds } : null;
  const price = await priceProgram(ports, actor, { programId, team });
  const toolkit = programId === TOOLKIT ? await listToolkit(ports) : [];
  const holderId = organization?.id ?? person.id;
  return ok({
    offer,
    takesCards: ports.deployment.cards !== 'none',
    cohorts: await openCohorts(ports, programId),
    missing: toolkit.filter(({ ready }) => !ready).map(({ title }) => title),
    unclaimed: Boolean((await standingOf(ports, person.id)).membership?.waiting),
    managed,
    team: organization ? { ...organization, people } : null,
    openOrderId: awaitsClaim ? null : await openOrderOf(ports, person, holderId, programId),
    price: price.ok ? price.value : null,
    obstacle: price.ok ? null : price.message,
  });
}

/** Whether Register may go straight on. The card that it stands on has said the rest. */
export const needsNoReview = ({ price, cohorts, takesCards, team, unclaimed }: ProgramReview) =>
  price !== null && (takesCards || price.total === 0) && cohorts.length <= 1 && !team && !unclaimed;
