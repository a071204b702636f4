import type { Calendars } from '../../domain/events/ports.ts';
import type { Clock } from '../../domain/shared/ports.ts';

const HOURLY = 3600;

/** Times are written in UTC, which every calendar reads alike. */
export const icalCalendars = (clock: Clock, organizer: string): Calendars => ({
  async write({ method, entries, name, attendee }) {
    const ical = await import('ical-generator');
    const { CANCELLED, CONFIRMED } = ical.ICalEventStatus;
    const calendar = new ical.ICalCalendar({
      prodId: { company: 'G.A.I.N.', product: 'Events' },
      method: ical.ICalCalendarMethod[method],
      ...(name && { name, ttl: HOURLY }),
      events: entries.map((entry) => ({
        id: entry.uid,
        sequence: entry.sequence,
        stamp: new Date(clock.now()),
        start: new Date(entry.startsAt),
        end: new Date(entry.endsAt),
        summary: entry.title,
        description: entry.description || null,
        location: entry.location,
        url: entry.url,
        status: entry.canceled ? CANCELLED : CONFIRMED,
        ...(attendee && {
          organizer: { name: 'G.A.I.N.', email: organizer },
          attendees: [{ email: attendee, rsvp: false, status: ical.ICalAttendeeStatus.ACCEPTED }],
        }),
      })),
    });
    return `${calendar.toString()}\r\n`;
  },
});
