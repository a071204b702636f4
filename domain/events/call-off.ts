import type { NeedsOf } from '../ports.ts';
import { isUpcoming, type Event } from './event.ts';
import { sendNotices } from './send-notices.ts';

/** Marks the event canceled and tells everyone on its list. */
export async function callOff(ports: NeedsOf<typeof sendNotices>, { id, sequence }: Event) {
  const updatedAt = ports.clock.now();
  await ports.events.update(id, { status: 'canceled', sequence: sequence + 1, updatedAt });
  await ports.bookings.oweNotice(id, 'called-off');
  await sendNotices(ports);
}

/** Calls off the cohort's sessions that have not yet taken place. */
export async function cancelSessions(ports: NeedsOf<typeof callOff>, cohortId: string) {
  for (const session of await ports.events.ofCohort(cohortId))
    if (isUpcoming(session, ports.clock.now())) await callOff(ports, session);
}
