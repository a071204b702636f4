import type { Person } from '../accounts/person.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { holderOf, MOST_HELD } from './booking.ts';
import { releasePlace } from './waitlist.ts';

export async function collectEventData({ bookings }: Needs<'bookings'>, person: Person) {
  const tickets = await bookings.ofPerson(holderOf(person), MOST_HELD);
  return tickets.map(({ event, booking }) => ({
    event: event.title,
    startsAt: new Date(event.startsAt).toISOString(),
    name: booking.name,
    email: booking.email,
    attending: booking.mode,
    status: booking.status,
    checkedIn: booking.checkedInAt !== null,
  }));
}

/** Frees their places. Past attendance stays in the head counts, without a name. */
export async function eraseEventData(ports: NeedsOf<typeof releasePlace>, person: Person) {
  const holder = holderOf(person);
  for (const ticket of await ports.bookings.upcoming(holder, ports.clock.now(), MOST_HELD))
    await releasePlace(ports, ticket);
  await ports.bookings.anonymize(holder, 'Deleted account');
}

/** A guest's bookings come along only from an address that this person had confirmed. */
export const followEventAddress = (
  { bookings }: Needs<'bookings'>,
  person: Person,
  oldEmail: string,
) => bookings.readdress(holderOf({ ...person, email: oldEmail }), person.email);
