import { requireSignIn, type Actor } from '../access/actor.ts';
import { subscribe, unsubscribe } from '../accounts/set-subscribed.ts';
import { letterheadOf } from '../content/letterhead.ts';
import { isPrivateLink, PrivatePath } from '../hardening/private-path.ts';
import type { Readers } from '../mail/deliver-mail.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { done, notFound, ok, refuse, type Result } from '../shared/result.ts';
import { consentOf, type Consent } from './consent.ts';

const PURPOSE = 'unsubscribe';
const ONE_CLICK = 'one-click';

/** It never expires, since people unsubscribe from old mail too. */
export const unsubscribePath = ({ secrets }: Needs<'secrets'>, email: string) =>
  new PrivatePath(`/unsubscribe/${secrets.seal(PURPOSE, email)}`);

export const unsubscribeLink = (ports: Needs<'secrets' | 'deployment'>, email: string) =>
  unsubscribePath(ports, email).link(ports.deployment);

/** A mail provider posts to a bare URL (RFC 8058), so this token names nobody and only unsubscribes. */
const oneClickUrl = ({ secrets, deployment }: Needs<'secrets' | 'deployment'>, email: string) =>
  `${deployment.baseUrl}/unsubscribe/${secrets.seal(ONE_CLICK, email)}`;

function behindLink({ secrets }: Needs<'secrets'>, token: string) {
  const named = secrets.unseal(PURPOSE, token);
  return { named, email: named ?? secrets.unseal(ONE_CLICK, token) };
}

/** Only an address's proven owner may choose for it. */
export function ownUnsubscribePath(ports: Needs<'secrets'>, actor: Actor) {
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

/** Enough for mail about the reader's own event or program. Anything else needs `consentOf`. */
export async function isSubscribed(
  { people, optOuts }: Needs<'people' | 'optOuts'>,
  email: string,
) {
  const person = await people.findByEmail(email);
  return (person?.unsubscribedAt ?? null) === null && !(await optOuts.has(email));
}

/** Subscribed, and not at an address that a mail server has refused. */
export const isReachable = async (
  ports: Needs<'refusedAddresses'> & NeedsOf<typeof isSubscribed>,
  email: string,
) => (await isSubscribed(ports, email)) && !(await ports.refusedAddresses.find(email));

/** For an address that has no person to hold its opt-out. */
export const optOutAddress = ({ optOuts, clock }: Needs<'optOuts' | 'clock'>, email: string) =>
  optOuts.add(email, clock.now());

/** Mail may wait for an address that its reader has since left, by a change or a merge. */
async function stillWantsMail(
  ports: Needs<'people' | 'optOuts' | 'formerAddresses'>,
  email: string,
) {
  const { people, formerAddresses } = ports;
  if (!(await isSubscribed(ports, email))) return false;
  const movedId = !(await people.findByEmail(email)) && (await formerAddresses.lastHolder(email));
  const moved = movedId ? await people.find(movedId) : undefined;
  return !moved || isSubscribed(ports, moved.email);
}

export const readers = (
  ports: Needs<'secrets'> & NeedsOf<typeof letterheadOf> & NeedsOf<typeof stillWantsMail>,
): Readers => ({
  async outgoing(entry) {
    const { to, mailingId } = entry;
    const link = entry.unsubscribeUrl ?? (mailingId ? unsubscribeLink(ports, to) : undefined);
    return {
      ...entry,
      ...(await letterheadOf(ports, entry)),
      unsubscribeUrl: link,
      // A private link works only in a browser, so the provider gets a link of its own.
      oneClickUrl: link && isPrivateLink(link) ? oneClickUrl(ports, to) : link,
    };
  },
  isSubscribed: (email) => stillWantsMail(ports, email),
});

export async function showSubscription(
  ports: Needs<'secrets'> & NeedsOf<typeof consentOf>,
  token: string,
): Promise<Result<{ email: string | null; consent: Consent }>> {
  const { named, email } = behindLink(ports, token);
  return email ? ok({ email: named, consent: await consentOf(ports, email) }) : notFound('link');
}

export async function setSubscription(
  ports: Needs<'people' | 'formerAddresses' | 'optOuts' | 'secrets' | 'clock' | 'transaction'>,
  token: string,
  subscribed: boolean,
): Promise<Result> {
  const { people, optOuts, clock } = ports;
  const { named, email } = behindLink(ports, token);
  if (!email) return notFound('link');
  if (subscribed && !named)
    return refuse('forbidden', 'To subscribe again, use the link at the foot of any announcement.');
  return ports.transaction(async () => {
    const person = await people.findByEmail(email);
    if (person)
      await (subscribed ? subscribe(ports, person.id, 'mail') : unsubscribe(ports, person.id));
    // Mail from before a merge or a change of address still stops the mail.
    const movedId = !person && !subscribed && (await ports.formerAddresses.lastHolder(email));
    if (movedId) await unsubscribe(ports, movedId);
    // An unconfirmed account may be a stranger's, who could take its opt-out away with it.
    if (subscribed) await optOuts.remove(email);
    else if (!person?.confirmedAt) await optOuts.add(email, clock.now());
    return done;
  });
}
