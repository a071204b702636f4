import type { Needs } from '../ports.ts';
import type { Organization } from './organization.ts';
import { emptySeats, takenSeat } from './seat.ts';

/**
 * A buyer manages it and starts in its first seat. A manager named by staff or an import gets no
 * seat. Call it in the caller's transaction, which has checked permission.
 */
export async function createOrganization(
  ports: Needs<'organizations' | 'seats' | 'ids' | 'clock'>,
  input: { name: string } & ({ buyerId: string } | { managerId: string | null }),
): Promise<Organization> {
  const now = ports.clock.now();
  const bought = 'buyerId' in input;
  const organization: Organization = {
    id: ports.ids.next(),
    name: input.name,
    managerId: bought ? input.buyerId : input.managerId,
    givenToAddress: !bought,
    createdAt: now,
  };
  await ports.organizations.add(organization);
  await ports.seats.save(
    ...emptySeats(organization.id).map((seat) =>
      bought && seat.number === 1
        ? takenSeat(seat, { personId: input.buyerId, givenToAddress: false }, now)
        : seat,
    ),
  );
  return organization;
}
