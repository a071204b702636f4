import type { Person } from '../accounts/person.ts';
import { standingsOf } from '../memberships/standing-of.ts';
import type { Holder } from '../memberships/term.ts';
import { managedOrganizations } from '../organizations/managed-organizations.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import type { PlacesWanted } from '../programs/quote-places.ts';
import { normalizeCode } from '../programs/scholarship.ts';
import { invalid, notFound, ok, type Result } from '../shared/result.ts';
import type { Claim, Order } from './order.ts';

export interface ProgramWanted {
  programId: string;
  cohortId?: string | null;
  code?: string;
  /** A manager registers these seat holders of the organization, which pays. */
  team?: { organizationId: string; personIds: string[] } | null;
}

/** Who pays, and for whom, as the server has decided it. */
export interface ProgramRequest {
  holder: Holder;
  places: PlacesWanted;
  claim: Claim;
}

export async function seatHoldersOf(
  ports: Needs<'seats' | 'organizations'>,
  manager: Person,
  organizationId: string,
): Promise<Result<string[]>> {
  const managed = await managedOrganizations(ports, manager);
  if (!managed.some(({ id }) => id === organizationId)) return notFound('organization');
  return ok((await ports.seats.of(organizationId)).flatMap(({ personId }) => personId ?? []));
}

export async function programRequest(
  ports: NeedsOf<typeof seatHoldersOf> & NeedsOf<typeof standingsOf>,
  buyer: Person,
  { programId, cohortId = null, code = '', team }: ProgramWanted,
): Promise<Result<ProgramRequest>> {
  const allowed = team ? await seatHoldersOf(ports, buyer, team.organizationId) : ok([buyer.id]);
  if (!allowed.ok) return allowed;
  const personIds = team?.personIds ?? [buyer.id];
  if (personIds.length === 0) return invalid('people', 'Choose at least one person to register.');
  if (!personIds.every((id) => allowed.value.includes(id)))
    return invalid('people', 'Choose only people who hold one of your seats.');
  const people = [...(await standingsOf(ports, personIds))].map(([personId, { member }]) => ({
    personId,
    isMember: member,
  }));
  const holder: Holder = team
    ? { kind: 'organization', id: team.organizationId }
    : { kind: 'person', id: buyer.id };
  return ok({
    holder,
    places: { programId, cohortId, code, people },
    claim: { productKind: 'program', productId: programId, holderId: holder.id, lines: people },
  });
}

/** Whether the order is for exactly these places, on the same terms. */
export const fitsRequest = (order: Order, { holder, places }: ProgramRequest) =>
  order.holderId === holder.id &&
  order.code === normalizeCode(places.code) &&
  (places.cohortId === null || places.cohortId === order.cohortId) &&
  order.lines.length === places.people.length &&
  places.people.every(({ personId, isMember }) =>
    order.lines.some((line) => line.personId === personId && line.isMember === isMember),
  );

/** A buyer's new choice replaces their unpaid one, unless a check for that may be in the mail. */
export const isReplaceable = async ({ invoices }: Needs<'invoices'>, order: Order, buyer: Person) =>
  order.status === 'pending' &&
  order.buyerId === buyer.id &&
  (order.method === 'card' || !(await invoices.findByOrder(order.id)));
