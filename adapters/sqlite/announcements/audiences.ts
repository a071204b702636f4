import { sql } from 'kysely';
import type { Audience } from '../../../domain/announcements/announcement.ts';
import type { Audiences } from '../../../domain/announcements/ports.ts';
import { currentMembers, isMemberSql } from '../memberships/coverage.ts';
import type { Db } from '../unit-of-work.ts';

const distinct = (column: string) => sql<number>`count(distinct ${sql.ref(column)})`.as('size');

export function sqliteAudiences(db: Db): Audiences {
  const unplaced = (programId: string) =>
    db()
      .selectFrom('registrations')
      .innerJoin('people', 'people.id', 'registrations.personId')
      .select('email')
      .where('programId', '=', programId)
      .where('status', '=', 'confirmed')
      .where('cohortId', 'is', null);

  function attendees({ kind, id }: Audience) {
    const reachable = db().selectFrom('bookings').select('email').where('email', '!=', '');
    if (kind === 'event') {
      return reachable
        .where('eventId', '=', id)
        .where((is) => is.or([is('status', '=', 'confirmed'), is('checkedInAt', 'is not', null)]));
    }
    return reachable
      .where('eventId', 'in', db().selectFrom('events').select('id').where('cohortId', '=', id))
      .where('source', '=', 'registration')
      .where('status', '=', 'confirmed');
  }

  const listed = (audience: Audience) =>
    db().selectFrom(
      (audience.kind === 'program' ? unplaced(audience.id) : attendees(audience)).as('listed'),
    );

  const members = (now: number) =>
    db().selectFrom('people').where('deletedAt', 'is', null).where(isMemberSql('people.id', now));

  return {
    async addressesAfter(audience, cursor, now, limit) {
      const rows = await (
        audience.kind === 'members'
          ? members(now).select('email').where('email', '>', cursor).orderBy('email').limit(limit)
          : listed(audience)
              .select('email')
              .distinct()
              .where('email', '>', cursor)
              .orderBy('email')
              .limit(limit)
      ).execute();
      return rows.map(({ email }) => email);
    },
    async size(audience, now) {
      const counted =
        audience.kind === 'members'
          ? db().selectFrom(currentMembers(db, now).as('members')).select(distinct('personId'))
          : listed(audience).select(distinct('email'));
      return (await counted.executeTakeFirstOrThrow()).size;
    },
  };
}
