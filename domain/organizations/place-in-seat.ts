import type { Needs } from '../ports.ts';
import { done, refuse, type Result } from '../shared/result.ts';
import { SEATS, takenSeat } from './seat.ts';

/**
 * Seats a person without an invitation, as an import does. It changes nothing for one who already
 * sits there. Call it in the caller's transaction, which has checked permission.
 */
export async function placeInSeat(
  ports: Needs<'seats' | 'invitations' | 'clock'>,
  organizationId: string,
  person: { id: string; email: string },
): Promise<Result> {
  const seats = await ports.seats.of(organizationId);
  if (seats.some(({ personId }) => personId === person.id)) return done;
  const invitations = await ports.invitations.of(organizationId);
  const theirs = invitations.find(({ email, seatNumber }) => email === person.email && seatNumber);
  const offered = new Set(invitations.map(({ seatNumber }) => seatNumber));
  const seat = seats.find(({ number, personId }) =>
    theirs ? number === theirs.seatNumber : personId === null && !offered.has(number),
  );
  if (!seat) return refuse('conflict', `All ${SEATS} of the organization’s seats are taken.`);
  if (theirs) await ports.invitations.remove(theirs.id);
  const holder = { personId: person.id, givenToAddress: true };
  await ports.seats.save(takenSeat(seat, holder, ports.clock.now()));
  return done;
}
