import { Migration } from '@mikro-orm/migrations';

const derive = (bookings: string) =>
  `insert into checkIns (eventId, bookingId, who, at, home, venue) select eventId, bookings.id, coalesce(nullif(bookings.email, ''), personId, bookings.id), startsAt, coalesce(people.county, ''), events.county from bookings cross join events on events.id = eventId left join people on people.email = nullif(bookings.email, '') where ${bookings} and checkedInAt is not null and events.status = 'published';`;

const triggers = [
  ['bookings', 'insert', 'new.checkedInAt is not null', 'bookings.id = new.id'],
  [
    'bookings',
    'update',
    'new.checkedInAt is not old.checkedInAt or new.email is not old.email or new.personId is not old.personId',
    'bookings.id = new.id',
  ],
  [
    'events',
    'update',
    'new.status is not old.status or new.startsAt is not old.startsAt or new.county is not old.county',
    'eventId = new.id',
  ],
  [
    'people',
    'insert',
    'exists (select 1 from bookings where email = new.email)',
    'bookings.email = new.email',
  ],
  [
    'people',
    'update',
    'new.email is not old.email or new.county is not old.county',
    'bookings.email in (old.email, new.email)',
  ],
] as const;

const text = `lastName || ' ' || firstName || ' ' || email || ' ' || organization`;

export default class extends Migration {
  override up() {
    this.addSql('drop index "people_counties";');
    this.addSql('drop index "bookings_attended";');
    this.addSql(
      'create table "checkIns" ("eventId" text not null, "bookingId" text not null, "who" text not null, "at" integer not null, "home" text not null, "venue" text not null, primary key ("eventId", "bookingId"));',
    );
    this.addSql(derive('true'));
    this.addSql(
      'create index "checkIns_home_who_at_venue_index" on "checkIns" ("home", "who", "at", "venue");',
    );
    for (const [table, event, when, bookings] of triggers) {
      this.addSql(
        `create trigger "checkIns_after_${event}_on_${table}" AFTER ${event.toUpperCase()} on "${table}" for each ROW when ${when} begin delete from checkIns where (eventId, bookingId) in (select eventId, id from bookings where ${bookings}); ${derive(bookings)} end;`,
      );
    }
    this.addSql(
      `create index people_search_text on people (length(${text}) = length(cast(${text} as blob)), ${text});`,
    );
  }
}
