import { refuseBelow, type Actor } from '../access/actor.ts';
import { sentBy } from '../announcements/announcement.ts';
import { isReachable } from '../announcements/subscription.ts';
import { queueMail } from '../mail/queue-mail.ts';
import type { Block } from '../mail/message.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { notFound, ok, refuse, type Result } from '../shared/result.ts';
import { audit } from '../staff/audit.ts';
import {
  FEEDBACK_FORM,
  feedbackPath,
  unanswered,
  type Gathering,
  type Participant,
} from './feedback.ts';

const BATCH = 50;

type AskPorts = Needs<
  'feedback' | 'questionnaires' | 'content' | 'secrets' | 'deployment' | 'transaction'
> &
  NeedsOf<typeof leftToAsk> &
  NeedsOf<typeof queueMail> &
  NeedsOf<typeof audit>;

/** Who would get the mail now. */
export async function leftToAsk(
  ports: Needs<'feedback'> & NeedsOf<typeof isReachable>,
  id: string,
) {
  const left: Participant[] = [];
  for (const one of await ports.feedback.unasked(id))
    if (await isReachable(ports, one.email)) left.push(one);
  return left;
}

function request(ports: AskPorts, { title }: Gathering, to: Participant, sender: Block[]) {
  const body: Block[] = [
    to.name ? `Hello ${to.name},` : 'Hello,',
    `Thank you for taking part in ${title}. Would you tell us how it went? It takes about two minutes, and needs no account.`,
    { button: 'Give feedback', url: feedbackPath(ports, to.placeId).link(ports.deployment) },
    ...sender,
  ];
  return { to: to.email, subject: `How was ${title}?`, body };
}

const hasQuestions = async ({ questionnaires }: Needs<'questionnaires'>) =>
  Boolean((await questionnaires.find(FEEDBACK_FORM))?.questions.length);

/**
 * The link for another mail to carry, in whose transaction this is called. They then count as
 * asked. Empty if they were asked before, have answered, or have nothing to answer.
 */
export async function inviteFeedback(
  ports: Needs<'feedback' | 'questionnaires' | 'secrets' | 'deployment'>,
  placeId: string,
) {
  const participant = await ports.feedback.participant(placeId);
  if (!participant || (await ports.feedback.find(placeId)) || !(await hasQuestions(ports)))
    return '';
  await ports.feedback.save(unanswered(participant));
  return feedbackPath(ports, placeId).link(ports.deployment);
}

/** Mails each participant their link, once, and says how many that was. */
export async function askForFeedback(
  ports: AskPorts,
  actor: Actor,
  id: string,
): Promise<Result<number>> {
  const refusal = refuseBelow(actor, 'staff');
  if (refusal) return refusal;
  const gathering = await ports.feedback.gathering(id, ports.clock.now());
  if (!gathering) return notFound('past event or cohort');
  if (!(await hasQuestions(ports)))
    return refuse('conflict', 'The feedback form has no questions. Add one first.');
  const sender = sentBy(await ports.content.details());
  const left = await leftToAsk(ports, id);
  let asked = 0;
  for (let start = 0; start < left.length; start += BATCH)
    await ports.transaction(async () => {
      const before = asked;
      for (const one of left.slice(start, start + BATCH)) {
        if (await ports.feedback.find(one.placeId)) continue;
        await ports.feedback.save(unanswered(one));
        await queueMail(ports, {
          ...request(ports, gathering, one, sender),
          mailing: { id, place: asked++ },
        });
      }
      if (before === 0 && asked > 0)
        await audit(ports, actor, {
          action: 'Asked for feedback',
          subject: gathering.title,
          subjectId: id,
        });
    });
  return asked > 0 ? ok(asked) : refuse('conflict', 'Nobody is left to ask, so nothing was sent.');
}
