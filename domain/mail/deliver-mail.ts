import type { Needs } from '../ports.ts';
import { deliveryAfter } from './retry.ts';

const AT_ONCE = 4;

/**
 * Sends the next few due messages and says whether any went out. A message is marked only after
 * the server took it, so a crash can repeat one, under the same Message-ID, but never loses one.
 */
export async function deliverMail({
  outbox,
  mailer,
  clock,
  transaction,
  deployment,
}: Needs<'outbox' | 'mailer' | 'clock' | 'transaction' | 'deployment'>): Promise<boolean> {
  if (!mailer) return false;
  const due = await outbox.due(clock.now(), AT_ONCE);
  const sent = await Promise.all(
    due.map(async (entry) => {
      const handover = await mailer.send(entry);
      await transaction(async () => {
        await outbox.record(entry.id, deliveryAfter(entry.attempts, handover, clock.now()));
        if (handover.sent && deployment.mode === 'live') await outbox.forgetContent(entry.id);
      });
      return handover.sent;
    }),
  );
  return sent.includes(true);
}
