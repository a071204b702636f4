import { sql, type RawBuilder } from 'kysely';
import { newPerson } from '../../../domain/accounts/person.ts';
import { profileFields } from '../../../domain/imports/entry.ts';
import { newTerm } from '../../../domain/memberships/term.ts';
import type { Organization } from '../../../domain/organizations/organization.ts';
import { emptySeats } from '../../../domain/organizations/seat.ts';
import { importedCustomer } from '../../../domain/payments/customer.ts';
import type { Instant } from '../../../domain/shared/time.ts';
import type { Tables } from '../entities.ts';
import type { Db } from '../unit-of-work.ts';

type Sql = RawBuilder<unknown>;

const run = async (db: Db, statement: Sql) =>
  Number((await statement.execute(db())).numAffectedRows);

/**
 * Inserts a copy of the domain's record for each draft row, with the named columns read from that
 * row. False when the site has meanwhile got one with the same key.
 */
async function insertEach<Row extends object>(
  db: Db,
  table: keyof Tables,
  record: Row,
  varying: { [Column in keyof Row]?: string },
  from: Sql,
) {
  const read = new Map<string, string | undefined>(Object.entries(varying));
  const columns = Object.entries(record).map(([name, value]) => {
    const expression = read.get(name);
    return { name: sql.ref(name), value: expression ? sql.raw(expression) : sql.val(value) };
  });
  const inserted = await run(
    db,
    sql`insert into ${sql.table(table)} (${sql.join(columns.map(({ name }) => name))})
      select ${sql.join(columns.map(({ value }) => value))} from ${from} on conflict do nothing`,
  );
  return inserted === (await countOf(db, from));
}

async function countOf(db: Db, from: Sql) {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${from}`.execute(
    db(),
  );
  return rows[0]?.count;
}

async function applyPeople(db: Db, importId: string, now: Instant) {
  const changed = sql`draftPeople as draft where importId = ${importId} and outcome = 'changed'`;
  const details = profileFields.map((field) =>
    sql.raw(`${field} = coalesce(iif(profileSavedAt is null, profile ->> '${field}'), ${field})`),
  );
  await run(
    db,
    sql`update people set ${sql.join(details)},
        unsubscribedAt = coalesce(unsubscribedAt, iif(optsOut, ${now}))
      from ${changed} and people.id = draft.personId
        and (optsOut or profile != '{}')`,
  );
  // As in `ensurePerson`: whoever signed up with the address must confirm it to have any of this.
  await run(
    db,
    sql`update credentials set spokenFor = true
      where personId in (select personId from ${changed})
        and (select confirmedAt from people where id = credentials.personId) is null`,
  );
  return insertEach(
    db,
    'people',
    newPerson({ id: '', email: '', createdAt: now }),
    {
      ...Object.fromEntries(profileFields.map((field) => [field, `profile ->> '${field}'`])),
      id: 'personId',
      email: 'email',
      createdAt: 'createdAt',
      unsubscribedAt: `iif(optsOut, ${now})`,
    },
    sql`draftPeople where importId = ${importId} and outcome = 'created'`,
  );
}

async function applyTeams(db: Db, importId: string, now: Instant) {
  const blank: Organization = {
    id: '',
    name: '',
    managerId: null,
    givenToAddress: true,
    createdAt: now,
  };
  const added = sql`draftTeams where importId = ${importId} and isNew`;
  const varying = { id: 'id', name: "team ->> 'name'", managerId: 'newManagerId' };
  if (!(await insertEach(db, 'organizations', blank, varying, added))) return false;
  for (const seat of emptySeats(''))
    await insertEach(db, 'seats', seat, { organizationId: 'id' }, added);
  await run(
    db,
    sql`update organizations set managerId = newManagerId, givenToAddress = true
      from draftTeams as draft where importId = ${importId} and not isNew
        and newManagerId is not null and organizations.id = draft.id and managerId is null`,
  );
  const seated = sql`draftTeams as draft, json_each(draft.seated) where importId = ${importId}`;
  const taken = await run(
    db,
    sql`update or ignore seats set personId = holder, givenToAddress = true, heldSince = ${now}
      from (select draft.id as team, value ->> 'number' as seat, value ->> 'personId' as holder
        from ${seated})
      where organizationId = team and number = seat and personId is null
        and not exists (select 1 from invitations where organizationId = team and seatNumber = seat)`,
  );
  return taken === (await countOf(db, seated));
}

async function applyTerms(db: Db, importId: string, now: Instant) {
  const holders = [
    ['person', 'draftPeople', 'personId'],
    ['organization', 'draftTeams', 'id'],
  ] as const;
  for (const [holderKind, table, holderId] of holders) {
    const blank = { id: '', holderId: '', tier: 'individual', startsAt: 0, endsAt: 0 } as const;
    await insertEach(
      db,
      'terms',
      newTerm({ ...blank, holderKind, source: 'import', createdAt: now }),
      {
        id: `importId || ':${holderKind}:' || rowid`,
        holderId,
        tier: "term ->> 'tier'",
        startsAt: "term ->> 'startsAt'",
        endsAt: "term ->> 'endsAt'",
        accessUntil: "term ->> 'endsAt'",
      },
      // The plus keeps SQLite reading the draft in its own order, not jumping through an index.
      sql`${sql.table(table)} where +importId = ${importId} and term is not null`,
    );
  }
}

/** People whom the draft would change, and who have claimed, edited or deleted their account since. */
const touchedSince = (importId: string, at: Instant) =>
  sql`draftPeople as draft cross join people on people.id = draft.personId
    where importId = ${importId} and outcome = 'changed'
      and (confirmedAt > ${at} or profileSavedAt > ${at} or deletedAt is not null)`;

/** Set-wise, since the write lock is held throughout. The draft already says what to write. */
export async function applyDraft(db: Db, importId: string, draftedAt: Instant, now: Instant) {
  if (await countOf(db, touchedSince(importId, draftedAt))) return false;
  if (!(await applyPeople(db, importId, now)) || !(await applyTeams(db, importId, now)))
    return false;
  await applyTerms(db, importId, now);
  return insertEach(
    db,
    'billingCustomers',
    importedCustomer({ kind: 'person', id: '' }, '', null, now),
    { id: 'id', holderKind: 'holderKind', holderId: 'holderId', tier: 'tier' },
    sql`draftCustomers where importId = ${importId}`,
  );
}
