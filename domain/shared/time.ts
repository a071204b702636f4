import { lazy } from './lazy.ts';

/** Milliseconds since 1970, UTC. */
export type Instant = number;
/** A date on Georgia's calendar, as YYYY-MM-DD. */
export type Day = string;
/** A time on Georgia's clocks, as HH:MM. */
export type TimeOfDay = string;

const ZONE = 'America/New_York';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const offsetNames = lazy(
  () => new Intl.DateTimeFormat('en-US', { timeZone: ZONE, timeZoneName: 'shortOffset' }),
);

// Asking Intl is slow, and clocks change only on the hour.
const offsetsByHour = new Map<number, number>();
const HOURS_REMEMBERED = 10_000;

/** How far Georgia's clocks are from UTC, which is always whole hours behind. */
export function offsetAt(at: Instant): number {
  const hour = Math.floor(at / HOUR);
  const known = offsetsByHour.get(hour);
  if (known !== undefined) return known;
  const offset = parseInt(offsetNames().format(at).split('GMT')[1] ?? '0', 10) * HOUR;
  if (offsetsByHour.size >= HOURS_REMEMBERED) offsetsByHour.clear();
  offsetsByHour.set(hour, offset);
  return offset;
}

const wallClock = (at: Instant) => new Date(at + offsetAt(at)).toISOString();

export const dayOf = (at: Instant): Day => wallClock(at).slice(0, 10);

export const timeOf = (at: Instant): TimeOfDay => wallClock(at).slice(11, 16);

export function instantOf(day: Day, time: TimeOfDay = '00:00'): Instant {
  const wall = Date.parse(`${day}T${time}Z`);
  // The first guess can land on the other side of a clock change.
  return wall - offsetAt(wall - offsetAt(wall));
}

export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export const TUESDAY = 2;
export const THURSDAY = 4;

/** How many days there are from this one to the weekday, Sunday being 0. None when it is one. */
export const daysUntil = (weekday: number, from: Day) =>
  (weekday + 7 - new Date(from).getUTCDay()) % 7;

/** The first instant after the day. Every period in the product excludes its end. */
export const endOfDay = (day: Day): Instant => instantOf(addDays(day, 1));

/** The last day that a period ending at this instant covers. */
export const lastDayBefore = (end: Instant): Day => dayOf(end - 1);
