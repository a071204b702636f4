import { addDays, dayOf, type Instant } from '../shared/time.ts';
import type { Invoice } from './invoice.ts';

/** Days past the due date. After the last, the invoice is left to staff. */
export const REMINDER_DAYS = [1, 15, 30];

/** How many reminders are due by now. Those that were missed go out as one. */
export const remindersDue = ({ dueOn }: Pick<Invoice, 'dueOn'>, now: Instant) =>
  REMINDER_DAYS.filter((days) => addDays(dueOn, days) <= dayOf(now)).length;
