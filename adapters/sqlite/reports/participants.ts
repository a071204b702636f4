import { sql } from 'kysely';
import type { Period } from '../../../domain/reports/period.ts';
import { within } from './counting.ts';

/**
 * Everyone who was checked in during the period, once, with their own county or else an event's.
 * An address joins someone's visits as a guest to those with an account; a walk-in may have none.
 * The two named indexes are in address order, so neither sorting nor the tables are needed.
 */
export const participants = (period: Period) => sql<{ who: string; county: string }>`(
  with held as not materialized (
    select id, county from events where status = 'published' and ${within('startsAt', period)}
  ), attended as (
    select distinct email from bookings indexed by bookings_attended
    where checkedInAt is not null and email > '' and +eventId in (select id from held)
  )
  select email as who, coalesce(
    (select nullif(county, '') from people indexed by people_counties where email = attended.email),
    (select county from bookings indexed by bookings_attended cross join held on held.id = eventId
      where checkedInAt is not null and email = attended.email and county != ''
      order by eventId desc limit 1),
    ''
  ) as county from attended
  union all
  select coalesce(personId, bookings.id) as who, max(county)
  from bookings indexed by bookings_attended cross join held on held.id = eventId
  where checkedInAt is not null and email = ''
  group by who
)`;
