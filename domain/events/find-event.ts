import type { Needs } from '../ports.ts';
import { notFound, ok, type Result } from '../shared/result.ts';
import type { Event } from './event.ts';

/** An event that the public may know of, which a draft is not. */
export async function findAnnounced(
  { events }: Needs<'events'>,
  id: string,
): Promise<Result<Event>> {
  const event = await events.find(id);
  return event && event.status !== 'draft' ? ok(event) : notFound('event');
}
