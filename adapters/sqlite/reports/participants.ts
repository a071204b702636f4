import { sql } from 'kysely';
import type { CountyCount } from '../../../domain/reports/figures.ts';
import type { Period } from '../../../domain/reports/period.ts';
import type { Db } from '../unit-of-work.ts';
import { within } from './counting.ts';

const checkIns = (db: Db, period: Period) =>
  db().selectFrom('checkIns').where(within('at', period));

/**
 * Where someone attended. Among an address's several counties the event with the last id decides,
 * which favors none of them. Another rule would change reports that funders already have.
 */
const venueOf = (period: Period) => sql`iif(
  min(venue) = max(venue) or who not like '%@%',
  max(venue),
  (select venue from checkIns as visit
    where home = '' and who = checkIns.who and venue > '' and ${within('at', period)}
    order by eventId desc limit 1)
)`;

/** Everyone who was checked in during the period, once, with their own county or else an event's. */
export const participants = (db: Db, period: Period) =>
  checkIns(db, period)
    .select(['who', sql<string>`iif(home = '', ${venueOf(period)}, home)`.as('county')])
    .groupBy(['home', 'who']);

/** Counts `participants` in the index's own order, since sorting them would take longer than finding them. */
export async function participantsByCounty(db: Db, period: Period): Promise<CountyCount[]> {
  const atHome = await checkIns(db, period)
    .select(['home', sql<number>`count(distinct who)`.as('people')])
    .where('home', '>', '')
    .groupBy('home')
    .execute();
  const { venues } = await db()
    .selectFrom(participants(db, period).where('home', '=', '').as('others'))
    .select(sql<string>`json_group_array(county)`.as('venues'))
    .executeTakeFirstOrThrow();
  const peopleIn = new Map(atHome.map(({ home, people }) => [home, people]));
  const counties: string[] = JSON.parse(venues);
  for (const county of counties) peopleIn.set(county, (peopleIn.get(county) ?? 0) + 1);
  return [...peopleIn].map(([county, people]) => ({ county, people }));
}
