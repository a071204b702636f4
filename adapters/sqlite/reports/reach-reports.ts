import { sql } from 'kysely';
import type { Period } from '../../../domain/reports/period.ts';
import type { Reports } from '../../../domain/reports/ports.ts';
import { currentMembers } from '../memberships/coverage.ts';
import type { Db } from '../unit-of-work.ts';
import { rowCount, total, within } from './counting.ts';
import { participants } from './participants.ts';

type ReachReports = Pick<
  Reports,
  'members' | 'reach' | 'heldEvents' | 'participants' | 'certificates'
>;

const headCount = sql<number>`count(*)`.as('people');

export function reachReports(db: Db): ReachReports {
  const attendances = (period: Period) =>
    db()
      .selectFrom('events')
      .innerJoin('bookings', 'bookings.eventId', 'events.id')
      .where('events.status', '=', 'published')
      .where(within('events.startsAt', period))
      .where('bookings.checkedInAt', 'is not', null);

  return {
    members: (at) =>
      total(
        db()
          .selectFrom(currentMembers(db, at).as('members'))
          .select(sql<number>`count(distinct personId)`.as('total')),
      ),

    reach(period) {
      const everyone = db()
        .selectFrom(currentMembers(db, period.until - 1).as('members'))
        .innerJoin('people', 'people.id', 'members.personId')
        .select(['people.email as who', 'people.county'])
        .unionAll(db().selectFrom(participants(period).as('came')).select(['who', 'county']));
      const each = db()
        .selectFrom(everyone.as('everyone'))
        .select(sql<string>`max(county)`.as('county'))
        .groupBy('who');
      return db()
        .selectFrom(each.as('each'))
        .select(['county', headCount])
        .where('county', '!=', '')
        .groupBy('county')
        .orderBy('people', 'desc')
        .execute();
    },

    heldEvents: (period) =>
      attendances(period)
        .leftJoin('programs', 'programs.id', 'events.programId')
        .select([
          'programs.title as program',
          'events.county',
          'events.startsAt',
          'events.endsAt',
          sql<number>`count(*)`.as('attended'),
        ])
        .groupBy('events.id')
        .execute(),

    participants: (period) =>
      db()
        .selectFrom(participants(period).as('each'))
        .select(['county', headCount])
        .groupBy('county')
        .execute(),

    certificates: (period) =>
      total(
        db()
          .selectFrom('certificates')
          .select(rowCount)
          .where(within('issuedAt', period))
          .where('status', '=', 'valid'),
      ),
  };
}
