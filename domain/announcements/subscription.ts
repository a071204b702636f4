import { requireSignIn, type Actor } from '../accounts/actor.ts';
import type { Needs } from '../ports.ts';
import { done, notFound, ok, refuse, type Result } from '../shared/result.ts';

const PURPOSE = 'unsubscribe';

/** It never expires, since people unsubscribe from old mail too. */
export const unsubscribePath = ({ secrets }: Needs<'secrets'>, email: string) =>
  `/unsubscribe/${secrets.seal(PURPOSE, email)}`;

/** Only an address's proven owner may choose for it. */
export function ownUnsubscribePath(ports: Needs<'secrets'>, actor: Actor): Result<string> {
  const signedIn = requireSignIn(actor);
  if (!signedIn.ok) return signedIn;
  const { email, confirmedAt } = signedIn.value.person;
  return confirmedAt === null
    ? refuse(
        'forbidden',
        'Confirm your address first, or use the link at the foot of any announcement.',
      )
    : ok(unsubscribePath(ports, email));
}

export async function isSubscribed(
  { people, optOuts }: Needs<'people' | 'optOuts'>,
  email: string,
) {
  const person = await people.findByEmail(email);
  return (person?.unsubscribedAt ?? null) === null && !(await optOuts.has(email));
}

export async function showSubscription(
  ports: Needs<'people' | 'optOuts' | 'secrets'>,
  token: string,
): Promise<Result<{ email: string; subscribed: boolean }>> {
  const email = ports.secrets.unseal(PURPOSE, token);
  return email ? ok({ email, subscribed: await isSubscribed(ports, email) }) : notFound('link');
}

export async function setSubscription(
  ports: Needs<'people' | 'optOuts' | 'secrets' | 'clock' | 'transaction'>,
  token: string,
  subscribed: boolean,
): Promise<Result> {
  const { people, optOuts, secrets, clock } = ports;
  const email = secrets.unseal(PURPOSE, token);
  if (!email) return notFound('link');
  return ports.transaction(async () => {
    const person = await people.findByEmail(email);
    if (person) await people.update(person.id, { unsubscribedAt: subscribed ? null : clock.now() });
    // An unconfirmed account may be a stranger's, who could take its opt-out away with it.
    if (subscribed) await optOuts.remove(email);
    else if (!person?.confirmedAt) await optOuts.add(email, clock.now());
    return done;
  });
}
