import { changeAs, refuseBelow, requireSignIn, type Actor } from '../access/actor.ts';
import { isRich, type Message } from '../mail/message.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { showInMail } from '../pictures/show-pictures.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { done, invalid, notFound, ok, refuse, type Result } from '../shared/result.ts';
import { audit } from '../staff/audit.ts';
import { announcementMail, announcementSnapshot, type Announcement } from './announcement.ts';

/** Hands the draft to the job that queues it, now or at its time. Doing so again changes nothing. */
export const sendAnnouncement = async (
  ports: Needs<'announcements' | 'audiences' | 'transaction'> & NeedsOf<typeof audit>,
  actor: Actor,
  id: string,
): Promise<Result<Announcement>> =>
  changeAs(ports, actor, 'staff', async () => {
    const draft = await ports.announcements.find(id);
    if (!draft) return notFound('announcement');
    if (draft.status === 'stopped')
      return refuse('conflict', 'This announcement was stopped. Write a new one.');
    if (draft.status !== 'draft') return ok(draft);
    const { sendAt } = draft;
    const updatedAt = ports.clock.now();
    if (sendAt !== null && sendAt <= updatedAt)
      return invalid('day', 'That time has passed. Choose a later one, or clear it to send now.');
    // A scheduled one finds its readers when it goes.
    if (sendAt === null) {
      const { total, mailable } = await ports.audiences.size(draft.audience, updatedAt);
      if (total === 0) return refuse('conflict', 'Nobody is in this audience yet. Choose another.');
      if (mailable === 0)
        return refuse('conflict', 'Nobody in this audience can be mailed. Choose another.');
    }
    const status = sendAt === null ? 'sending' : 'scheduled';
    await ports.announcements.update(id, { status, updatedAt });
    await audit(ports, actor, {
      action: sendAt === null ? 'Sent an announcement' : 'Scheduled an announcement',
      subject: draft.subject,
      subjectId: id,
      after: announcementSnapshot(draft),
    });
    return ok({ ...draft, status, updatedAt });
  });

/** Sends a member of staff what others would get. */
export async function mailCopyToSelf(
  ports: Needs<'pictures' | 'transaction'> & NeedsOf<typeof queueMail>,
  actor: Actor,
  { subject, body }: Pick<Message, 'subject' | 'body'>,
): Promise<Result> {
  const signedIn = refuseBelow(actor, 'staff') ?? requireSignIn(actor);
  if (!signedIn.ok) return signedIn;
  return ports.transaction(async () => {
    for (const block of body) if (isRich(block)) await showInMail(ports, block.markdown);
    await queueMail(ports, { to: signedIn.value.person.email, subject: `Test: ${subject}`, body });
    return done;
  });
}

export const mailTestCopy = (
  ports: Needs<'announcements' | 'content'> & NeedsOf<typeof mailCopyToSelf>,
  actor: Actor,
  id: string,
): Promise<Result> =>
  changeAs(ports, actor, 'staff', async () => {
    const draft = await ports.announcements.find(id);
    if (!draft) return notFound('announcement');
    return mailCopyToSelf(ports, actor, announcementMail(draft, await ports.content.details()));
  });
