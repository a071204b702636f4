import type { Needs, NeedsOf } from '../ports.ts';
import { normalizeEmail } from '../shared/email.ts';
import { done, type Result } from '../shared/result.ts';
import { offerLink } from './account-mail.ts';

/**
 * Answers alike for every address. Earlier links stay good, so a stranger who uses up the hour's
 * mails has only sent the owner links that work.
 */
export function requestReset(
  ports: Needs<'people' | 'transaction'> & NeedsOf<typeof offerLink>,
  address: string,
): Promise<Result> {
  const email = normalizeEmail(address);
  return ports.transaction(async () => {
    const person = await ports.people.findByEmail(email);
    if (person?.deletedAt === null) await offerLink(ports, 'reset', person);
    // The write to disk is what takes time, so an unknown address makes one too.
    else await ports.throttle.allow('accountMails', `reset:${email}`);
    return done;
  });
}
