import type { Needs, NeedsOf } from '../ports.ts';
import type { Person } from './person.ts';
import { sessionEnds, type Device, type Session, type SessionToken } from './session.ts';

export async function issueToken(
  { sessions, secrets }: Needs<'sessions' | 'secrets'>,
  grant: Pick<SessionToken, 'sessionId' | 'kind' | 'expiresAt'>,
): Promise<string> {
  const token = secrets.token();
  await sessions.addToken({ ...grant, digest: secrets.digest(token), usedAt: null });
  return token;
}

/** For a person who has just proved who they are. Returns the session's token. */
export async function startSession(
  ports: Needs<'sessions' | 'secrets' | 'ids' | 'clock'>,
  personId: string,
  channel: Session['channel'],
  { userAgent = '', forStaff = false } = {},
): Promise<string> {
  const id = ports.ids.next();
  const signedInAt = ports.clock.now();
  const ends = sessionEnds(channel, forStaff, signedInAt);
  await ports.sessions.add({
    id,
    personId,
    channel,
    userAgent,
    signedInAt,
    expiresAt: ends.session,
  });
  return issueToken(ports, { sessionId: id, kind: channel, expiresAt: ends.token });
}

/** Starts a session that lasts as long as this person's may. */
export function admit(
  ports: Needs<'log'> & NeedsOf<typeof startSession>,
  { id: personId, role }: Person,
  { channel, userAgent, networkAddress }: Device,
) {
  ports.log.info({ personId, channel, from: networkAddress }, 'signed in');
  return startSession(ports, personId, channel, { userAgent, forStaff: role !== null });
}
