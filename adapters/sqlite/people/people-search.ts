import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { TierId } from '../../../domain/memberships/tier.ts';
import type { Group } from '../../../domain/people/people-filter.ts';
import type { PeopleSearch } from '../../../domain/people/ports.ts';
import type { Instant } from '../../../domain/shared/time.ts';
import { folded } from '../../../domain/shared/wording.ts';
import { currentMembers, isMemberSql } from '../memberships/coverage.ts';
import { paged } from '../paged.ts';
import type { Db } from '../unit-of-work.ts';

type Condition = RawBuilder<SqlBool>;

/** Up to this many members are fetched and sorted. Among more, walking the names fills a page sooner. */
const FEW = 3000;

const searched = ['lastName', 'firstName', 'email', 'organization'];

function mentions(word: string): Condition {
  // SQLite ignores case only in ASCII letters, and a list may have dropped a name's accents.
  const lower = word.toLowerCase();
  const spellings = /^[ -~]*$/.test(word)
    ? [word]
    : [
        word,
        lower,
        lower.replace(/^./u, (first) => first.toUpperCase()),
        word.toUpperCase(),
        folded(word) || word,
      ];
  const tests = spellings.flatMap((spelling) => {
    const pattern = `%${spelling.replace(/[\\%_]/g, '\\$&')}%`;
    return searched.map((column) => sql`${sql.ref(column)} like ${pattern} escape '\\'`);
  });
  return sql`(${sql.join(tests, sql` or `)})`;
}

async function isMember(db: Db, now: Instant, tier?: TierId): Promise<Condition> {
  const all = db().selectFrom(currentMembers(db, now).as('members')).select('personId');
  const members = tier ? all.where('tier', '=', tier) : all;
  const many = await members.limit(1).offset(FEW).executeTakeFirst();
  return many ? isMemberSql('people.id', now, tier) : sql`people.id in ${members}`;
}

const groups: Record<Group, (db: Db, now: Instant) => Condition | Promise<Condition>> = {
  members: isMember,
  individual: (db, now) => isMember(db, now, 'individual'),
  organization: (db, now) => isMember(db, now, 'organization'),
  contacts: (_db, now) => sql`not ${isMemberSql('people.id', now)}`,
  unconfirmed: () => sql`confirmedAt is null`,
  unsubscribed: () => sql`(unsubscribedAt is not null or email in (select email from optOuts))`,
  staff: () => sql`role is not null`,
};

export const sqlitePeopleSearch = (db: Db): PeopleSearch => ({
  async list({ words, group, county }, now, page) {
    let query = db()
      .selectFrom('people')
      .select(['id', 'email', 'firstName', 'lastName', 'organization', 'county', 'role'])
      .where('deletedAt', 'is', null)
      .orderBy(sql`lastName collate nocase`)
      .orderBy(sql`firstName collate nocase`)
      .orderBy('email');
    if (county) query = query.where('county', '=', county);
    for (const word of words) query = query.where(mentions(word));
    if (group) query = query.where(await groups[group](db, now));
    return paged(query, page);
  },
});
