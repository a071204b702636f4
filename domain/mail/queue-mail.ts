import type { Needs } from '../ports.ts';
import type { Message } from './message.ts';

/**
 * Call it in the transaction that makes the change, so that both happen or neither does.
 * False when a message with this key was queued before.
 */
export function queueMail(
  { outbox, clock, ids }: Needs<'outbox' | 'clock' | 'ids'>,
  { key, ...message }: Message & { key?: string },
): Promise<boolean> {
  const now = clock.now();
  return outbox.add({
    ...message,
    id: ids.next(),
    key: key ?? null,
    queuedAt: now,
    attempts: 0,
    nextAttemptAt: now,
    sentAt: null,
    lastError: null,
  });
}
