import { hasRole, personOf, type Actor } from '../accounts/actor.ts';
import { standingOf } from '../memberships/standing-of.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import type { Reader } from './item.ts';

/** Read afresh for every page and download, so that access ends when a membership or purchase does. */
export async function readerOf(
  ports: Needs<'registrations'> & NeedsOf<typeof standingOf>,
  actor: Actor,
): Promise<Reader> {
  const isStaff = hasRole(actor, 'staff');
  const person = personOf(actor);
  if (!person) return { tier: null, programIds: [], isStaff };
  const standing = await standingOf(ports, person.id);
  const places = await ports.registrations.ofPerson(person.id);
  // A place that staff gave to an address waits until the address is confirmed.
  const owned = places.filter(
    ({ status, orderId }) =>
      status === 'confirmed' && (orderId !== null || person.confirmedAt !== null),
  );
  return {
    tier: standing.member ? standing.membership.tier : null,
    programIds: owned.map((one) => one.programId),
    isStaff,
  };
}
