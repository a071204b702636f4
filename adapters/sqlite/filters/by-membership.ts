import { sql } from 'kysely';
import { EXPIRING_DAYS, type PeopleFilter } from '../../../domain/filters/people-filter.ts';
import { LONGEST_GRACE } from '../../../domain/memberships/term.ts';
import { lastYear } from '../../../domain/reports/period.ts';
import { DAY, type Instant } from '../../../domain/shared/time.ts';
import { givesAccess } from '../memberships/coverage.ts';
import { unrenewedYears } from '../reports/renewal-reports.ts';
import type { Db } from '../unit-of-work.ts';
import { allOf, narrowed, type Condition } from './narrowed.ts';

const teamsWith = (term: Condition) => sql`(
  select id from organizations
  where exists (select 1 from terms where terms.holderId = organizations.id and ${term})
)`;

/** Such a term is theirs, or that of a seat they hold. The teams are found once, for everyone. */
const has = (term: Condition): Condition => sql`(
  exists (select 1 from terms where terms.holderId = people.id and ${term})
  or exists (
    select 1 from seats indexed by seats_by_holder
    where seats.personId = people.id and +organizationId in ${teamsWith(term)}
  )
)`;

const holdersOf = (term: Condition) => sql`
  select holderId as who from terms where holderKind = 'person' and ${term}
  union all select personId from seats
    where personId is not null and organizationId in ${teamsWith(term)}`;

/** Those who gave up a seat in an organization that has such a term. */
const unseatedFrom = (term: Condition) => sql`
  select value as who from seats, json_each(leftBy) where leftBy != '[]'
    and exists (select 1 from terms where holderId = seats.organizationId and ${term})`;

const renewsByCard = sql`exists (
  select 1 from subscriptions where subscriptions.id = terms.subscriptionId
    and subscriptions.status = 'running' and subscriptions.endsAt is null and not stopping
)`;

export async function byMembership(
  db: Db,
  { membership, tier }: PeopleFilter,
  now: Instant,
): Promise<Condition[]> {
  if (!membership && !tier) return [];
  const onTier = (term: Condition) => (tier ? allOf([term, sql`terms.tier = ${tier}`]) : term);
  const holds = (term: Condition) => narrowed(db, 'id', holdersOf(term), has(term));
  const current = givesAccess(now);
  const notNow: Condition = sql`not ${has(current)}`;
  // A year that was refunded before its start has its end before its start.
  const begun: Condition = sql`terms.startsAt <= ${now} and terms.startsAt <= terms.accessUntil`;

  function onceHeld() {
    const past = onTier(sql`${begun} and terms.accessUntil <= ${now}`);
    const unseated = unseatedFrom(onTier(begun));
    const each: Condition = sql`(${has(past)} or people.id in (${unseated}))`;
    return narrowed(db, 'id', sql`${holdersOf(past)} union all ${unseated}`, each);
  }

  switch (membership) {
    case '':
    case 'members':
      return [await holds(onTier(current))];
    case 'expiring': {
      const soon = now + EXPIRING_DAYS * DAY;
      const lasts = sql`(terms.accessUntil > ${soon} and terms.endsAt > ${soon} or ${renewsByCard})`;
      // This follows from the rest, and an index can answer it.
      const near = sql`terms.accessUntil <= ${soon + LONGEST_GRACE}`;
      return [
        await holds(onTier(sql`${current} and ${near} and not ${lasts}`)),
        sql`not ${has(sql`terms.accessUntil > ${now} and ${lasts}`)}`,
      ];
    }
    case 'contacts':
      return tier ? [notNow, await onceHeld()] : [notNow];
    case 'lapsed':
      return [notNow, await onceHeld()];
    case 'left': {
      const leavers = sql`select personId as who from (${unrenewedYears(lastYear(now), now)})
        where not isMember ${tier ? sql`and tier = ${tier}` : sql``}`;
      return [await narrowed(db, 'id', leavers, sql`+people.id in (${leavers})`)];
    }
    case 'never':
      return tier
        ? [sql`false`]
        : [sql`not ${has(begun)}`, sql`people.id not in (${unseatedFrom(begun)})`];
  }
}
