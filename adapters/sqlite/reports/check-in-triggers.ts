// Triggers keep `checkIns` true in the transaction of any change, whichever code makes it.
import { changed, triggerFor, type Write } from './triggers.ts';

const rederive = (bookings: string) =>
  `delete from checkIns
    where (eventId, bookingId) in (select eventId, id from bookings where ${bookings});
  insert into checkIns (eventId, bookingId, who, at, home, venue)
    select eventId, bookings.id,
      coalesce(nullif(bookings.email, '') || iif(companion, ' ' || companion, ''), personId, bookings.id),
      startsAt, coalesce(people.county, ''), events.county
    from bookings cross join events on events.id = eventId
      left join people on people.email = nullif(bookings.email, '') and companion = 0
    where ${bookings} and checkedInAt is not null and events.status = 'published'`;

const after = (write: Write, table: string, when: string, bookings: string) =>
  triggerFor('checkIns', write, table, when, rederive(bookings));

// A booking is never deleted or moved to another event.
export const checkInTriggers = {
  bookings: [
    after('insert', 'bookings', 'new.checkedInAt is not null', 'bookings.id = new.id'),
    after(
      'update',
      'bookings',
      changed('checkedInAt', 'email', 'personId', 'companion'),
      'bookings.id = new.id',
    ),
  ],
  events: [after('update', 'events', changed('status', 'startsAt', 'county'), 'eventId = new.id')],
  people: [
    after(
      'insert',
      'people',
      'exists (select 1 from bookings where email = new.email)',
      'bookings.email = new.email',
    ),
    after(
      'update',
      'people',
      changed('email', 'county'),
      'bookings.email in (old.email, new.email)',
    ),
  ],
};
