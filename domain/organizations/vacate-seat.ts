import { organizationStanding } from '../memberships/standing-of.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { vacatedSeat, type Seat } from './seat.ts';

/** Empties the seat. Its holder keeps their registrations and certificates. */
export async function vacateSeat(
  ports: Needs<'seats'> & NeedsOf<typeof organizationStanding>,
  seat: Seat,
): Promise<Seat> {
  const { member } = await organizationStanding(ports, seat.organizationId);
  const empty = vacatedSeat(seat, member);
  await ports.seats.save(empty);
  return empty;
}
