import { refuseBelow, type Actor } from '../accounts/actor.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import type { Paged } from '../shared/paging.ts';
import { done, ok, type Result } from '../shared/result.ts';
import { audit } from '../staff/audit.ts';
import type { OutboxEntry } from './message.ts';

export type MailStatus = Pick<
  OutboxEntry,
  'id' | 'to' | 'subject' | 'queuedAt' | 'sentAt' | 'nextAttemptAt' | 'lastError'
>;

/** Staff see where each message stands but never its body, whose links can sign someone in. */
export async function listMail(
  { outbox }: Needs<'outbox'>,
  actor: Actor,
  filter: { unsent: boolean; to: string },
  page: number,
): Promise<Result<Paged<MailStatus>>> {
  const refusal = refuseBelow(actor, 'staff');
  if (refusal) return refusal;
  const mail = await outbox.list(filter, page);
  const items = mail.items.map(
    ({ id, to, subject, queuedAt, sentAt, nextAttemptAt, lastError }) => ({
      id,
      to,
      subject,
      queuedAt,
      sentAt,
      nextAttemptAt,
      lastError,
    }),
  );
  return ok({ ...mail, items });
}

export async function retryMail(
  ports: Needs<'outbox' | 'transaction'> & NeedsOf<typeof audit>,
  actor: Actor,
): Promise<Result> {
  return (
    refuseBelow(actor, 'staff') ??
    ports.transaction(async () => {
      const after = { Messages: await ports.outbox.retryUnsent(ports.clock.now()) };
      await audit(ports, actor, {
        action: 'Retried undelivered mail',
        subject: 'Outbox',
        subjectId: 'outbox',
        after,
      });
      return done;
    })
  );
}
