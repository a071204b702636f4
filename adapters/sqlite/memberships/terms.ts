import type { Terms } from '../../../domain/memberships/ports.ts';
import type { Db } from '../unit-of-work.ts';
import { coverageOf } from './coverage-of.ts';

const NOTICES_AT_ONCE = 1000;

export const sqliteTerms = (db: Db): Terms => ({
  async save(term) {
    await db().insertInto('terms').orReplace().values(term).execute();
  },
  ofHolder: (holderId) =>
    db()
      .selectFrom('terms')
      .selectAll()
      .where('holderId', '=', holderId)
      .orderBy('startsAt')
      .execute(),
  coverageOf: coverageOf(db),
  awaitingNotice: (now, lead) =>
    db()
      .selectFrom('terms')
      .selectAll()
      .where('endsAt', '>', now)
      .where('endsAt', '<=', now + lead)
      .where('source', '!=', 'purchase-order')
      .where((eb) =>
        eb('source', 'in', ['card', 'invoice']).or('createdAt', '<', eb('endsAt', '-', lead)),
      )
      .where('endedBy', 'is', null)
      .where('id', 'not in', (eb) => eb.selectFrom('termNotices').select('termId'))
      .limit(NOTICES_AT_ONCE)
      .execute(),
  async markNoticed(termId) {
    await db().insertInto('termNotices').orIgnore().values({ termId }).execute();
  },
});
