import { sql } from 'kysely';
import type { Instant } from '../../../domain/shared/time.ts';

/** The registrations and unexpired holds that name this cohort or code. */
export const placesTaken = (column: 'cohortId' | 'codeId', owner: string, now: Instant) =>
  sql<number>`(select count(*) from registrations as place
    where ${sql.ref(`place.${column}`)} = ${sql.ref(owner)}
    and (place.status = 'confirmed' or (place.status = 'held' and place.heldUntil > ${now})))`;

/** A cohort's first and last instant. Canceled sessions count only when there are no others. */
export function cohortDates<Value extends Instant | null>(cohortId: string) {
  const edge = (pick: 'min' | 'max', column: string) => {
    const value = sql.raw(`${pick}(session.${column})`);
    return sql<Value>`(select coalesce(${value} filter (where session.status <> 'canceled'), ${value})
      from events as session where session.cohortId = ${sql.ref(cohortId)})`;
  };
  return [edge('min', 'startsAt').as('startsAt'), edge('max', 'endsAt').as('endsAt')] as const;
}
