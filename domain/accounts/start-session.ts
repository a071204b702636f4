import type { Needs } from '../ports.ts';
import { SESSION_LIFETIME, type Session } from './session.ts';

/** For a person who has just proved who they are. Returns the session's token. */
export async function startSession(
  { sessions, secrets, ids, clock }: Needs<'sessions' | 'secrets' | 'ids' | 'clock'>,
  personId: string,
  channel: Session['channel'],
): Promise<string> {
  const token = secrets.token();
  const now = clock.now();
  await sessions.add({
    id: ids.next(),
    personId,
    channel,
    tokenDigest: secrets.digest(token),
    signedInAt: now,
    expiresAt: now + SESSION_LIFETIME,
  });
  return token;
}
