import type { Needs } from '../ports.ts';

export async function pruneExpired(ports: Needs<'sessions' | 'links' | 'throttle' | 'clock'>) {
  await ports.sessions.prune(ports.clock.now());
  await ports.links.prune(ports.clock.now());
  await ports.throttle.prune();
}
