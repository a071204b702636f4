import { sql } from 'kysely';
import type { Reports } from '../../../domain/reports/ports.ts';
import { formatDate } from '../../../domain/shared/time-text.ts';
import { gatherings } from '../feedback/gatherings.ts';
import type { Db } from '../unit-of-work.ts';
import { total, within } from './counting.ts';
import { learnerCells } from './learner-cells.ts';

type OutcomeReports = Pick<Reports, 'learners' | 'guestRatings' | 'sessionGoers' | 'quotes'>;

export const outcomeReports = (db: Db): OutcomeReports => ({
  learners: (period) => learnerCells(db, period),

  async guestRatings(period) {
    const cells = await db()
      .selectFrom('feedback')
      .innerJoin('events', 'events.id', 'feedback.gatheringId')
      .innerJoin('attempts', 'attempts.id', 'feedback.attemptId')
      .select(['title', 'startsAt', 'feedback.county', 'sector'])
      .select([sql<number>`count(*)`.as('rated'), sql<number>`total(rating)`.as('satisfaction')])
      .where(within('startsAt', period))
      .where('rating', 'is not', null)
      .groupBy(['events.id', 'feedback.county', 'sector'])
      .execute();
    // An event has many cells, and its date is slow to word.
    const starts = [...new Set(cells.map(({ startsAt }) => startsAt))];
    const dates = new Map(starts.map((at) => [at, formatDate(at)]));
    return cells.map(({ title, startsAt, ...cell }) => ({
      ...cell,
      event: `${title}, ${dates.get(startsAt)}`,
    }));
  },

  sessionGoers: (period) =>
    total(
      db()
        .selectFrom('checkIns')
        .select(sql<number>`count(distinct who)`.as('total'))
        .where(
          'eventId',
          'in',
          db()
            .selectFrom('events')
            .select('id')
            .where('programId', 'is not', null)
            .where(within('startsAt', period)),
        ),
    ),

  quotes: (period, limit) =>
    db()
      .selectFrom('feedback')
      .innerJoin(gatherings, 'gatherings.id', 'feedback.gatheringId')
      .select([sql<string>`quote`.as('text'), 'quotedAs as by', 'title as about'])
      .where('quote', 'is not', null)
      .where(sql<boolean>`not leftOut`)
      .where(within('endsAt', period))
      .orderBy('endsAt', 'desc')
      .orderBy('placeId')
      .limit(limit)
      .execute(),
});
