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
  return {
    tier: standing.member ? standing.membership.tier : null,
    programIds: places.filter(({ status }) => status === 'confirmed').map((one) => one.programId),
    isStaff,
  };
}
