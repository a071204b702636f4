import { sortNameOf } from '../directory/listing.ts';
import type { Needs } from '../ports.ts';
import { done, type Result } from '../shared/result.ts';
import { requireSignIn, type Actor } from './actor.ts';
import { profileOf, type Profile } from './profile.ts';

export async function saveProfile(
  ports: Needs<'people' | 'credentials' | 'listings' | 'clock' | 'transaction'>,
  actor: Actor,
  changes: Partial<Profile>,
): Promise<Result> {
  const me = requireSignIn(actor);
  if (!me.ok) return me;
  const { person, awaitsClaim } = me.value;
  const profile = profileOf({ ...person, ...changes });
  return ports.transaction(async () => {
    if (person.confirmedAt === null) {
      await ports.credentials.update(person.id, { ownProfile: profile, spokenFor: awaitsClaim });
    }
    // What is on file may be another's, so the changes wait for the confirmation.
    if (awaitsClaim) return done;
    await ports.people.update(person.id, { ...profile, profileSavedAt: ports.clock.now() });
    await ports.listings.refile(person.id, sortNameOf(profile));
    return done;
  });
}
