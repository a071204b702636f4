import type { Needs } from '../ports.ts';
import { done, notFound, type Result } from '../shared/result.ts';
import { requireSignIn, type Actor } from './actor.ts';

export async function signOut(
  { sessions }: Needs<'sessions'>,
  actor: Actor,
  scope: 'local' | 'others' | 'global' = 'local',
): Promise<Result> {
  if (actor.kind !== 'person') return done;
  if (scope === 'local') await sessions.end(actor.sessionId);
  else await sessions.endAll(actor.person.id, scope === 'others' ? actor.sessionId : undefined);
  return done;
}

export async function endSession(
  { sessions }: Needs<'sessions'>,
  actor: Actor,
  sessionId: string,
): Promise<Result> {
  const me = requireSignIn(actor);
  if (!me.ok) return me;
  const session = await sessions.find(sessionId);
  if (session?.personId !== me.value.person.id) return notFound('session');
  await sessions.end(sessionId);
  return done;
}
