import type { Certificates } from '../../../domain/certificates/ports.ts';
import { paged } from '../paged.ts';
import type { Db } from '../unit-of-work.ts';

export function sqliteCertificates(db: Db): Certificates {
  const all = () => db().selectFrom('certificates').selectAll();
  return {
    async add(certificate) {
      await db().insertInto('certificates').values(certificate).execute();
    },
    async update({ code, ...changes }) {
      await db().updateTable('certificates').set(changes).where('code', '=', code).execute();
    },
    find: (code) => all().where('code', '=', code).executeTakeFirst(),
    ofCohort: (cohortId) => all().where('cohortId', '=', cohortId).execute(),
    listFor: (cohortId, page) =>
      paged(all().where('cohortId', '=', cohortId).orderBy('holderName'), page),
    ofPerson: (personId) =>
      all().where('personId', '=', personId).orderBy('issuedAt', 'desc').execute(),
    async removeOf(personId) {
      await db().deleteFrom('certificates').where('personId', '=', personId).execute();
    },
    async cohortsFinishedSince(since) {
      const finished = await db()
        .selectFrom('events')
        .innerJoin('cohorts', 'cohorts.id', 'events.cohortId')
        .select('cohorts.id')
        .distinct()
        .where('events.endsAt', '>', since)
        .where('cohorts.status', '=', 'finished')
        .execute();
      return finished.map(({ id }) => id);
    },
  };
}
