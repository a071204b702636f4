import { CompiledQuery } from 'kysely';
import type { Terms } from '../../../domain/memberships/ports.ts';
import type { Term } from '../../../domain/memberships/term.ts';
import type { Db } from '../unit-of-work.ts';

interface CoverageRow extends Pick<
  Term,
  'tier' | 'source' | 'startsAt' | 'endsAt' | 'accessUntil'
> {
  personId: string;
  confirmedAt: number | null;
  organizationId: string | null;
  name: string;
  givenToAddress: number;
}

// Written out, since it runs for every signed-in page and building it costs more than running it.
const COVERAGE = `
  select people.id as personId, confirmedAt, tier, source, startsAt, endsAt, accessUntil,
    null as organizationId, '' as name,
    source in ('grant', 'import') or exists (
      select 1 from subscriptions cross join billingCustomers on billingCustomers.id = customerId
      where subscriptions.id = subscriptionId and imported
    ) as givenToAddress
  from json_each(?) as wanted
  cross join people on people.id = wanted.value
  cross join terms on holderId = people.id and accessUntil > ?
  union all
  select people.id, confirmedAt, tier, source, startsAt, endsAt, accessUntil,
    organizations.id, organizations.name, seats.givenToAddress + 0
  from json_each(?) as wanted
  cross join seats on seats.personId = wanted.value
  cross join terms on holderId = seats.organizationId and accessUntil > ?
  cross join organizations on organizations.id = seats.organizationId
  cross join people on people.id = seats.personId`;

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
  async coverageOf(personIds, now) {
    const wanted = JSON.stringify(personIds);
    const { rows } = await db().executeQuery<CoverageRow>(
      CompiledQuery.raw(COVERAGE, [wanted, now, wanted, now]),
    );
    return rows.map(({ confirmedAt, organizationId: id, name, givenToAddress, ...term }) => ({
      ...term,
      seatOf: id ? { id, name } : null,
      waiting: confirmedAt === null && givenToAddress === 1,
    }));
  },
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
