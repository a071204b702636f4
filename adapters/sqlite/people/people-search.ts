import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { TierId } from '../../../domain/memberships/tier.ts';
import type { Group } from '../../../domain/people/people-filter.ts';
import type { FoundPerson, PeopleSearch } from '../../../domain/people/ports.ts';
import type { Instant } from '../../../domain/shared/time.ts';
import { among } from '../among.ts';
import { currentMembers, isMemberSql, nonMembers } from '../memberships/coverage.ts';
import { paged } from '../paged.ts';
import type { Db } from '../unit-of-work.ts';
import { mentions } from './search-text.ts';

type Condition = RawBuilder<SqlBool>;

/** Up to this many matches are fetched and sorted. Among more, walking the names fills a page sooner. */
const FEW = 3000;

async function hasWords(db: Db, words: string[]): Promise<Condition> {
  const all = sql<SqlBool>`${sql.join(words.map(mentions), sql` and `)}`;
  const { rows } = await sql<{ row: number }>`
    select rowid as row from people indexed by people_search_text where ${all} limit ${FEW + 1}
  `.execute(db());
  return rows.length > FEW ? all : sql`people.rowid in ${among(rows.map(({ row }) => row))}`;
}

async function isMember(db: Db, now: Instant, tier?: TierId): Promise<Condition> {
  const all = db().selectFrom(currentMembers(db, now).as('members')).select('personId');
  const members = tier ? all.where('tier', '=', tier) : all;
  const many = await members.limit(1).offset(FEW).executeTakeFirst();
  return many ? isMemberSql('people.id', now, tier) : sql`people.id in ${members}`;
}

async function isContact(db: Db, now: Instant): Promise<Condition> {
  const found = await nonMembers(db, now)
    .limit(FEW + 1)
    .execute();
  return found.length > FEW
    ? sql`not ${isMemberSql('people.id', now)}`
    : sql`people.id in ${among(found.map(({ personId }) => personId))}`;
}

const groups: Record<Group, (db: Db, now: Instant) => Condition | Promise<Condition>> = {
  members: isMember,
  individual: (db, now) => isMember(db, now, 'individual'),
  organization: (db, now) => isMember(db, now, 'organization'),
  contacts: isContact,
  unconfirmed: () => sql`confirmedAt is null`,
  unsubscribed: () => sql`(unsubscribedAt is not null or email in (select email from optOuts))`,
  staff: () => sql`role is not null`,
};

function inNameOrder(db: Db, direction: 'asc' | 'desc') {
  return db()
    .selectFrom('people')
    .select(['id', 'email', 'firstName', 'lastName', 'organization', 'county', 'role'])
    .where('deletedAt', 'is', null)
    .orderBy(sql`lastName collate nocase`, direction)
    .orderBy(sql`firstName collate nocase`, direction)
    .orderBy('email', direction);
}

// With the collation on this side of the comparison, SQLite seeks in `people_by_name`.
const beyond = ({ lastName, firstName, email }: FoundPerson, direction: 'asc' | 'desc') =>
  sql<SqlBool>`(lastName, firstName, email) ${sql.raw(direction === 'asc' ? '>' : '<')}
    (${lastName} collate nocase, ${firstName} collate nocase, ${email})`;

export const sqlitePeopleSearch = (db: Db): PeopleSearch => ({
  async list({ words, group, county }, now, { page, before, after }) {
    const edge = await inNameOrder(db, 'asc')
      .where('id', '=', before || after)
      .executeTakeFirst();
    const direction = edge && before ? 'desc' : 'asc';
    let query = inNameOrder(db, direction);
    // The cheaper tests come first.
    if (county) query = query.where('county', '=', county);
    if (group) query = query.where(await groups[group](db, now));
    if (words.length > 0) query = query.where(await hasWords(db, words));
    if (!edge) return paged(query, page);
    const { items, hasMore } = await paged(query.where(beyond(edge, direction)), 1);
    return before ? { items: items.toReversed(), page, hasMore: true } : { items, page, hasMore };
  },
});
