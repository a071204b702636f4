import type { Person } from '../accounts/person.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { holderOf } from './booking.ts';
import { releasePlace } from './waitlist.ts';

const MOST_BOOKINGS = 5000;

export async function collectEventData({ bookings }: Needs<'bookings'>, person: Person) {
  const tickets = await bookings.ofPerson(holderOf(person), MOST_BOOKINGS);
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
  for (const ticket of await ports.bookings.upcoming(holder, ports.clock.now(), MOST_BOOKINGS))
    await releasePlace(ports, ticket);
  await ports.bookings.anonymize(holder, 'Deleted account');
}

/** A guest's bookings stay with the old address, which this person may never have owned. */
export const followEventAddress = (
  { bookings }: Needs<'bookings'>,
  person: Person,
  _oldEmail: string,
) => bookings.readdress(person.id, person.email);
