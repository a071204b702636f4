import { HOUR, MINUTE, type Instant } from '../shared/time.ts';
import type { Delivery, Handover } from './ports.ts';

/** About three days of tries, once the waits have grown to an hour. */
const MOST_ATTEMPTS = 78;

export function deliveryAfter(earlierAttempts: number, handover: Handover, now: Instant): Delivery {
  const attempts = earlierAttempts + 1;
  if (handover.sent) return { attempts, sentAt: now, nextAttemptAt: null, lastError: null };
  const givenUp = handover.permanent || attempts >= MOST_ATTEMPTS;
  const wait = Math.min(2 ** earlierAttempts * (MINUTE / 2), HOUR);
  return {
    attempts,
    sentAt: null,
    nextAttemptAt: givenUp ? null : now + wait,
    lastError: handover.reason,
  };
}

/** Never to be sent, and in need of no attention. */
export const dismissed = (attempts: number): Delivery => ({
  attempts,
  sentAt: null,
  nextAttemptAt: null,
  lastError: null,
});
