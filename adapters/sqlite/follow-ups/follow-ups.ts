import { sql, type RawBuilder } from 'kysely';
import { startingFollowUp } from '../../../domain/follow-ups/follow-up.ts';
import type { Between, FollowUps, Guest } from '../../../domain/follow-ups/ports.ts';
import { LONGEST_GRACE } from '../../../domain/memberships/term.ts';
import type { Db } from '../unit-of-work.ts';
import { writesTo } from '../writes-to.ts';

/** Where nobody online was checked in, a place there counts. */
const tookPart = sql`status != 'canceled'
  and (checkedInAt is not null or (mode = 'online' and status = 'confirmed' and not tookRollOnline))`;

const atSameAddress = sql`select 1 from bookings as other
  where other.eventId = bookings.eventId and other.email = bookings.email`;

export function sqliteFollowUps(db: Db): FollowUps {
  async function guests({ from, through }: Between, limit: number, which: RawBuilder<unknown>) {
    // With min(), SQLite takes a bare column from that same row.
    const { rows } = await sql<Guest>`
      with ended as materialized (
        select id as endedId, title,
          (select max(checkedInAt) from bookings where eventId = events.id) as lastCheckIn,
          exists (select 1 from bookings where eventId = events.id
            and mode = 'online' and checkedInAt is not null) as tookRollOnline
        from events
        where endsAt between ${from} and ${through} and +status = 'published' and +cohortId is null)
      select id as bookingId, title as eventTitle, email,
        iif(min(companion) = 0, '', name) as companionName
      from ended cross join bookings on eventId = endedId
      where email != '' and ${which}
        and not exists (${atSameAddress} and other.id in (select occasion from followedUp))
      group by eventId, email limit ${limit}
    `.execute(db());
    return rows;
  }

  return {
    ...writesTo(db, 'followUps', 'kind'),
    get: async (kind) =>
      (await db()
        .selectFrom('followUps')
        .selectAll()
        .where('kind', '=', kind)
        .executeTakeFirst()) ?? startingFollowUp(kind),
    came: (ended, limit) => guests(ended, limit, tookPart),
    missed: (ended, limit) =>
      guests(
        ended,
        limit,
        sql`status = 'confirmed' and lastCheckIn <= ${ended.through}
          and not exists (${atSameAddress} and ${tookPart})`,
      ),
    async lapses({ from, through }, limit) {
      // An import can add a term that was over already.
      const { rows } = await sql<{ personId: string; occasions: string; at: number }>`
        with ended as materialized (
          select id, holderKind, holderId, accessUntil from terms
          where endsAt between ${from - LONGEST_GRACE} and ${through}
            and accessUntil between ${from} and ${through} and endedBy is null
            and max(startsAt, createdAt) < accessUntil and source != 'purchase-order')
        select personId, group_concat(occasion, ' ') as occasions, max(accessUntil) as at from (
          select id as occasion, holderId as personId, accessUntil from ended
          where holderKind = 'person'
          union all
          select id || ':' || number, personId, accessUntil
          from ended cross join seats on organizationId = holderId
          where personId is not null and heldSince < accessUntil)
        where occasion not in (select occasion from followedUp)
        group by personId limit ${limit}
      `.execute(db());
      return rows.map((row) => ({ ...row, occasions: row.occasions.split(' ') }));
    },
    async markDone(occasion) {
      await db().insertInto('followedUp').orIgnore().values({ occasion }).execute();
    },
  };
}
