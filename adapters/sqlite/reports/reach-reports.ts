import { sql } from 'kysely';
import type { Reports } from '../../../domain/reports/ports.ts';
import { currentMembers } from '../memberships/coverage.ts';
import type { Db } from '../unit-of-work.ts';
import { rowCount, total, within } from './counting.ts';
import { participants, participantsByCounty } from './participants.ts';

type ReachReports = Pick<
  Reports,
  'members' | 'reach' | 'heldEvents' | 'participants' | 'certificates'
>;

const headCount = sql<number>`count(*)`.as('people');

export function reachReports(db: Db): ReachReports {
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
        .unionAll(db().selectFrom(participants(db, period).as('came')).selectAll());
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

    async heldEvents(period) {
      const events = await db()
        .selectFrom('events')
        .leftJoin('programs', 'programs.id', 'events.programId')
        .select(['programs.title as program', 'events.county', 'events.startsAt', 'events.endsAt'])
        .select(
          sql<number>`(select count(*) from checkIns where eventId = events.id)`.as('attended'),
        )
        .where(within('events.startsAt', period))
        .execute();
      return events.filter(({ attended }) => attended > 0);
    },

    participants: (period) => participantsByCounty(db, period),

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
