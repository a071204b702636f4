import type { Needs } from '../ports.ts';
import { visitor, type Actor } from './actor.ts';
import type { Session } from './session.ts';

export async function authenticate(
  { sessions, secrets, clock }: Needs<'sessions' | 'secrets' | 'clock'>,
  channel: Session['channel'],
  token: string | undefined,
): Promise<Actor> {
  const found = token ? await sessions.findWithPerson(secrets.digest(token)) : undefined;
  if (!found) return visitor;
  const { session, person } = found;
  if (session.channel !== channel || session.expiresAt <= clock.now()) return visitor;
  return {
    kind: 'person',
    person,
    role: person.confirmedAt === null ? null : person.role,
    sessionId: session.id,
    signedInAt: session.signedInAt,
  };
}
