import type { Needs, NeedsOf } from '../ports.ts';
import { modes, type Mode, type Ticket } from './booking.ts';
import { isUpcoming, type Event } from './event.ts';
import { isLimited, placesLeft } from './places.ts';
import { sendNotices } from './send-notices.ts';

export const freePlaces = async ({ bookings }: Needs<'bookings'>, event: Event, mode: Mode) =>
  placesLeft(event, mode, isLimited(event, mode) ? await bookings.taken(event.id, mode) : 0);

/** Gives every free place to the next in line. Call it in the transaction that frees one. */
export async function promoteWaiting(ports: NeedsOf<typeof sendNotices>, event: Event) {
  if (!isUpcoming(event, ports.clock.now())) return;
  for (const mode of modes)
    await ports.bookings.promote(event.id, mode, await freePlaces(ports, event, mode));
  await sendNotices(ports);
}

/** Cancels the booking and passes its place on. Returns the ticket as it then is. */
export async function releasePlace(
  ports: NeedsOf<typeof promoteWaiting>,
  { event, booking }: Ticket,
): Promise<Ticket> {
  const changes = { status: 'canceled', notice: null, revision: booking.revision + 1 } as const;
  await ports.bookings.update(booking.id, changes);
  await promoteWaiting(ports, event);
  return { event, booking: { ...booking, ...changes } };
}
