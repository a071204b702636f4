import { bookSessions, unbookSessions } from '../events/book-sessions.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { openCohorts } from './open-cohorts.ts';
import { tellRegistrant, type News } from './registration-mail.ts';
import type { Registration } from './registration.ts';

export type PlacementPorts = Needs<'registrations' | 'transaction'> &
  NeedsOf<typeof tellRegistrant> &
  NeedsOf<typeof bookSessions> &
  NeedsOf<typeof unbookSessions>;

const bookedCohort = ({ status, cohortId }: Registration) =>
  status === 'confirmed' ? cohortId : null;

/** The one way a registration changes, so that session tickets always follow it. */
export async function changePlace(
  ports: PlacementPorts,
  place: Registration,
  changes: Partial<Pick<Registration, 'status' | 'cohortId' | 'heldUntil' | 'registeredAt'>>,
): Promise<Registration> {
  const changed = { ...place, ...changes };
  await ports.registrations.update(place.id, changes);
  const [from, to] = [bookedCohort(place), bookedCohort(changed)];
  if (from && from !== to) await unbookSessions(ports, from, place.personId);
  if (to && from !== to) {
    const person = await ports.people.find(place.personId);
    if (person) await bookSessions(ports, to, person);
  }
  return changed;
}

/**
 * Gives every free place to those in line, in order, and tells them. The people whose
 * registrations are in `changed` get one message, which says where they ended up.
 */
export async function placeWaiting(
  ports: PlacementPorts,
  programId: string,
  changed: { place: Registration; news: News }[] = [],
) {
  const toTell = new Map(changed.map((change) => [change.place.id, change]));
  for (const cohort of await openCohorts(ports, programId)) {
    for (let left = cohort.placesLeft; left > 0;) {
      const next = (await ports.registrations.unplaced(programId, 1)).items.slice(0, left);
      if (next.length === 0) break;
      for (const waiting of next) {
        const place = await changePlace(ports, waiting, { cohortId: cohort.id });
        toTell.set(place.id, { place, news: toTell.get(place.id)?.news ?? 'placed' });
      }
      left -= next.length;
    }
  }
  for (const { place, news } of toTell.values()) await tellRegistrant(ports, place, news);
}
