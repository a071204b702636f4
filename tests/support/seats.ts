import { SEATS, takenSeat } from '../../domain/organizations/seat.ts';
import { done, refuse } from '../../domain/shared/result.ts';

/** Seats a person without an invitation, leaving the seat as an import would. */
export async function placeInSeat(ports, organizationId, person) {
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
