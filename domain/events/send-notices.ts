import type { Needs, NeedsOf } from '../ports.ts';
import { DAY } from '../shared/time.ts';
import { isOver } from './event.ts';
import { mailTicket } from './mail-ticket.ts';
import { reminderTime } from './schedule.ts';

const BATCH = 10;

/**
 * Queues a batch of the mail owed to ticket holders, and says whether more may be owed. A change
 * sends the first batch itself, and a job the rest, so a large event holds no long lock.
 */
export const sendNotices = (
  ports: Needs<'bookings' | 'events' | 'transaction'> & NeedsOf<typeof mailTicket>,
): Promise<boolean> =>
  ports.transaction(async () => {
    const owed = await ports.bookings.owedNotices(BATCH);
    for (const booking of owed) {
      const event = await ports.events.find(booking.eventId);
      if (event && booking.notice && !isOver(event, ports.clock.now()))
        await mailTicket(ports, { event, booking }, booking.notice);
      await ports.bookings.update(booking.id, { notice: null });
    }
    return owed.length === BATCH;
  });

/** Whoever answers after the reminder's time has only just had the same mail, and gets none. */
export const oweReminders = ({
  events,
  bookings,
  clock,
  transaction,
}: Needs<'events' | 'bookings' | 'clock' | 'transaction'>) =>
  transaction(async () => {
    const now = clock.now();
    for (const event of await events.unreminded(now, now + 2 * DAY)) {
      const dueAt = reminderTime(event.startsAt);
      if (dueAt > now) continue;
      await bookings.oweReminder(event.id, dueAt);
      await events.update(event.id, { remindedAt: now });
    }
  });
