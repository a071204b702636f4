import { sql, type RawBuilder } from 'kysely';
import { RENEWAL_WINDOW } from '../../../domain/reports/figures.ts';
import type { Period } from '../../../domain/reports/period.ts';
import type { Reports, UnrenewedYear } from '../../../domain/reports/ports.ts';
import type { Instant } from '../../../domain/shared/time.ts';
import { among } from '../among.ts';
import { isMemberSql } from '../memberships/coverage.ts';
import { paged } from '../paged.ts';
import type { Db } from '../unit-of-work.ts';
import { within } from './counting.ts';

// The rate, its list and the filter of people all use these two, so they agree.
const wasDue = (period: Period) =>
  sql<boolean>`${within('year.endsAt', period)} and year.source in ('card', 'invoice')
    and year.endedBy is null`;

const wasRenewed = sql`exists (
  select 1 from terms as next
  where next.holderId = year.holderId and next.source in ('card', 'invoice')
    and next.endedBy is null and next.endsAt > year.endsAt
    and next.startsAt <= year.endsAt + ${RENEWAL_WINDOW}
)`;

const wasNotRenewed = (period: Period) => sql<boolean>`${wasDue(period)} and not ${wasRenewed}`;

/** `personId` is the member, or the organization's manager. */
const years = (which: RawBuilder<unknown>, now: Instant) => sql`
  select year.id, year.holderKind, year.holderId, year.tier, year.endsAt, year.accessUntil,
    organizations.name as organization, ${isMemberSql('year.holderId', now)} as isMember,
    iif(year.holderKind = 'person', year.holderId, managerId) as personId
  from terms as year left join organizations on organizations.id = year.holderId
  where ${which}`;

export const unrenewedYears = (period: Period, now: Instant) => years(wasNotRenewed(period), now);

export const renewalReports = (db: Db): Pick<Reports, 'renewals' | 'unrenewed'> => ({
  renewals: (period) =>
    db()
      .selectFrom('terms as year')
      .select([
        sql<number>`count(*)`.as('due'),
        sql<number>`count(*) filter (where ${wasRenewed})`.as('renewed'),
      ])
      .where(wasDue(period))
      .executeTakeFirstOrThrow(),

  async unrenewed(period, now, page) {
    // The index has this order. The page is found first, so that the years before it need no names.
    const found = await paged(
      db()
        .selectFrom('terms as year')
        .select('id')
        .where(wasNotRenewed(period))
        .orderBy(sql`endsAt desc, rowid desc`),
      page,
    );
    type Row = Omit<UnrenewedYear, 'email' | 'firstName' | 'lastName'> & { personId: string };
    const ids = found.items.map(({ id }) => id);
    const onPage = years(sql`year.id in ${among(ids)}`, now);
    const rows = await db()
      .selectFrom(sql<Row>`(${onPage})`.as('years'))
      .leftJoin('people', (join) =>
        join.onRef('people.id', '=', 'years.personId').on('deletedAt', 'is', null),
      )
      .selectAll('years')
      .select(['email', 'firstName', 'lastName'])
      .execute();
    const items = ids
      .flatMap((id) => rows.filter((row) => row.id === id))
      .map((row) => ({ ...row, isMember: !!row.isMember }));
    return { ...found, items };
  },
});
