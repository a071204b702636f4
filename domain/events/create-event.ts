import { refuseBelow, type Actor } from '../accounts/actor.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { ok, type Result } from '../shared/result.ts';
import { audit } from '../staff/audit.ts';
import { concernsAttendees, eventSnapshot, timesRefusal } from './event-rules.ts';
import { newEvent, type Event, type EventDetails } from './event.ts';

/** `id` comes from the form, so that sending it twice makes one event. */
export async function createEvent(
  ports: Needs<'events' | 'transaction'> & NeedsOf<typeof audit>,
  actor: Actor,
  details: EventDetails,
  { publish, id: formId = ports.ids.next() }: { publish: boolean; id?: string },
): Promise<Result<Event>> {
  const updatedAt = ports.clock.now();
  return (
    refuseBelow(actor, 'staff') ??
    timesRefusal(details, updatedAt) ??
    ports.transaction(async () => {
      const made = await ports.events.find(formId);
      if (made && !concernsAttendees(made, details)) return ok(made);
      // After the back button, the same form can describe another event.
      const id = made ? ports.ids.next() : formId;
      const event = newEvent({
        ...details,
        id,
        updatedAt,
        status: publish ? 'published' : 'draft',
      });
      await ports.events.add(event);
      await audit(ports, actor, {
        action: publish ? 'Scheduled an event' : 'Drafted an event',
        subject: event.title,
        subjectId: id,
        after: eventSnapshot(event),
      });
      return ok(event);
    })
  );
}
