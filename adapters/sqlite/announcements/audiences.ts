import { sql } from 'kysely';
import type { Audience } from '../../../domain/announcements/announcement.ts';
import type { Audiences } from '../../../domain/announcements/ports.ts';
import { currentMembers, isMemberSql } from '../memberships/coverage.ts';
import type { Db } from '../unit-of-work.ts';

const distinct = (column: string) => sql<number>`count(distinct ${sql.ref(column)})`.as('size');

export function sqliteAudiences(db: Db): Audiences {
  const attendees = (eventId: string) =>
    db()
      .selectFrom('bookings')
      .select('email')
      .where('eventId', '=', eventId)
      .where('email', '!=', '')
      .where((is) => is.or([is('status', '=', 'confirmed'), is('checkedInAt', 'is not', null)]));

  function registrants({ kind, id }: Audience) {
    const confirmed = db()
      .selectFrom('registrations')
      .innerJoin('people', 'people.id', 'registrations.personId')
      .select('email')
      .where('deletedAt', 'is', null)
      .where('status', '=', 'confirmed');
    return kind === 'cohort'
      ? confirmed.where('cohortId', '=', id)
      : confirmed.where('programId', '=', id).where('cohortId', 'is', null);
  }

  const listed = (audience: Audience) =>
    db().selectFrom(
      (audience.kind === 'event' ? attendees(audience.id) : registrants(audience)).as('listed'),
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
