import { lazy } from './lazy.ts';
import { dayOf, HOUR, offsetAt, timeOf, type Day, type Instant } from './time.ts';

// Dates and times are joined here, not by Intl, whose joining words and spaces differ between
// browsers and would break hydration.
const spelled = (options: Intl.DateTimeFormatOptions) => {
  const format = lazy(() => new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' }));
  return (day: Day) => format().format(Date.parse(day));
};

/** July 15, 2027 */
export const formatDay = spelled({ month: 'long', day: 'numeric', year: 'numeric' });
/** 7/15/2027 */
export const formatShortDay = spelled({ month: 'numeric', day: 'numeric', year: 'numeric' });
/** Thursday */
export const formatWeekday = spelled({ weekday: 'long' });
/** Jul */
export const formatMonth = spelled({ month: 'short' });

/** July 15, 2027 */
export const formatDate = (at: Instant) => formatDay(dayOf(at));

/** 6:00 PM */
export function formatClock(at: Instant): string {
  const time = timeOf(at);
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** 6:00 PM EDT */
export const formatTime = (at: Instant) =>
  `${formatClock(at)} ${offsetAt(at) === -4 * HOUR ? 'EDT' : 'EST'}`;

/** July 15, 2027, 6:00 PM EDT */
export const formatDateTime = (at: Instant) => `${formatDate(at)}, ${formatTime(at)}`;
