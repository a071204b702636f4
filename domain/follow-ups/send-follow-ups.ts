import { isReachable } from '../announcements/subscription.ts';
import { inviteFeedback } from '../feedback/ask-for-feedback.ts';
import { markdownWithName, withName } from '../mail/greeting.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { isOpen } from '../orders/order.ts';
import { buysYear } from '../orders/products.ts';
import { renews } from '../orders/subscription.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { DAY, HOUR, type Instant } from '../shared/time.ts';
import { followUpKinds, type FollowUp, type FollowUpKind } from './follow-up.ts';
import { followUpMail } from './follow-up-mail.ts';
import type { Between } from './ports.ts';

const BATCH = 50;

/** How long each waits, and how late it may still go, as after an outage. */
const timing: Record<FollowUpKind, { wait: number; latest: number }> = {
  thanks: { wait: HOUR, latest: 14 * DAY },
  // Staff may enter a paper sign-in sheet the next morning.
  missed: { wait: DAY, latest: 14 * DAY },
  // A membership ends at midnight.
  lapsed: { wait: 10 * HOUR, latest: 60 * DAY },
};

type Ports = Needs<'followUps' | 'transaction'> &
  Needs<'terms' | 'seats' | 'orders' | 'subscriptions'> &
  NeedsOf<typeof followUpMail> &
  NeedsOf<typeof inviteFeedback> &
  NeedsOf<typeof isReachable> &
  NeedsOf<typeof queueMail>;

/** The mail's own name for its reader would be that of the address's owner. */
const forCompanion = (followUp: FollowUp, name: string) => ({
  ...followUp,
  subject: withName(followUp.subject, name),
  text: markdownWithName(followUp.text, name),
});

async function writeToGuests(ports: Ports, followUp: FollowUp, ended: Between) {
  const came = followUp.kind === 'thanks';
  const guests = await ports.followUps[came ? 'came' : 'missed'](ended, BATCH);
  for (const [place, { bookingId, eventTitle, email, companionName }] of guests.entries()) {
    await ports.followUps.markDone(bookingId);
    if (!(await isReachable(ports, email))) continue;
    const feedbackUrl = came ? await inviteFeedback(ports, bookingId) : '';
    const words = companionName ? forCompanion(followUp, companionName) : followUp;
    const mail = await followUpMail(ports, words, { eventTitle, feedbackUrl });
    await queueMail(ports, { ...mail, to: email, mailing: { id: followUp.kind, place } });
  }
  return guests.length === BATCH;
}

/** They renewed, have another membership, or have a payment under way. */
async function goesOn(ports: Ports, personId: string, lapsedAt: Instant) {
  const holders = [
    personId,
    ...(await ports.seats.heldBy(personId)).map((seat) => seat.organizationId),
  ];
  for (const holderId of holders) {
    const subscriptions = await ports.subscriptions.ofHolder(holderId);
    // A card that failed through all of its grace days is a lapse, though it may be tried again.
    if (subscriptions.some((one) => renews(one) && !['overdue', 'halted'].includes(one.status)))
      return true;
    const orders = await ports.orders.ofHolder(holderId);
    if (orders.some((order) => buysYear(order) && isOpen(order) && order.placedAt >= lapsedAt))
      return true;
  }
  return (await ports.terms.coverageOf([personId], lapsedAt)).length > 0;
}

async function inviteBack(ports: Ports, followUp: FollowUp, ended: Between) {
  const lapses = await ports.followUps.lapses(ended, BATCH);
  const mail = await followUpMail(ports, followUp);
  for (const [place, { occasions, personId, at }] of lapses.entries()) {
    for (const occasion of occasions) await ports.followUps.markDone(occasion);
    const person = await ports.people.find(personId);
    if (person?.deletedAt !== null || (await goesOn(ports, personId, at))) continue;
    if (await isReachable(ports, person.email))
      await queueMail(ports, { ...mail, to: person.email, mailing: { id: followUp.kind, place } });
  }
  return lapses.length === BATCH;
}

/**
 * Queues one batch of each mail that is on, and says whether more may be due. An occasion is marked
 * in the transaction that queues its mail, so a crash neither repeats nor skips one.
 */
export async function sendFollowUps(ports: Ports): Promise<boolean> {
  let more = false;
  for (const kind of followUpKinds) {
    if ((await ports.followUps.get(kind)).onSince === null) continue;
    const isFull = await ports.transaction(async () => {
      const followUp = await ports.followUps.get(kind);
      if (followUp.onSince === null) return false;
      const now = ports.clock.now();
      const { wait, latest } = timing[kind];
      const ended = { from: Math.max(followUp.onSince, now - latest), through: now - wait };
      return (kind === 'lapsed' ? inviteBack : writeToGuests)(ports, followUp, ended);
    });
    more ||= isFull;
  }
  return more;
}
