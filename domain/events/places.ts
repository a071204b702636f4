import type { Mode } from './booking.ts';
import type { Event } from './event.ts';

type Venue = Pick<Event, 'format' | 'capacity'>;

/** The usual way to attend, and the only one that the capacity limits. */
export const mainMode = ({ format }: Pick<Event, 'format'>): Mode =>
  format === 'online' ? 'online' : 'room';

/** Only a hybrid event offers a choice. */
export const modeAt = (event: Pick<Event, 'format'>, chosen: Mode | null): Mode =>
  event.format === 'hybrid' && chosen ? chosen : mainMode(event);

export const isLimited = (event: Venue, mode: Mode): event is Venue & { capacity: number } =>
  event.capacity !== null && mode === mainMode(event);

/** `taken` counts the confirmed bookings of that mode. */
export const placesLeft = (event: Venue, mode: Mode, taken: number) =>
  isLimited(event, mode) ? Math.max(0, event.capacity - taken) : Infinity;
