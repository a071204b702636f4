import { sql } from 'kysely';
import { operator } from '../../domain/access/actor.ts';
import { mergePeople } from '../../domain/people/merge-people.ts';

export const merge = ({ ports }, kept, other) =>
  mergePeople(ports, operator, kept.person.id, other.person.id);

export const givePassword = ({ ports }, { person }) =>
  ports.credentials.save({
    personId: person.id,
    passwordHash: 'unused',
    strong: false,
    ownProfile: null,
    hasOtherRecords: false,
  });

const query = async ({ product }, text) => (await sql.raw(text).execute(product.db())).rows;

/** Every column of text, with whether it is a foreign key to `people`. */
export const textColumns = (site) =>
  query(
    site,
    `select t.name as "table", c.name as "column", exists (
        select 1 from pragma_foreign_key_list(t.name) where "table" = 'people' and "from" = c.name
      ) as isKey
      from sqlite_schema as t, pragma_table_info(t.name) as c
      where t.type = 'table' and lower(c.type) in ('text', 'json')`,
  );

/** Each `table.column` in which this text still stands. */
export async function columnsHolding(site, text) {
  const found = (await textColumns(site)).map(
    ({ table, column }) =>
      `exists (select 1 from "${table}" where instr("${column}", '${text}')) as "${table}.${column}"`,
  );
  const [row] = await query(site, `select ${found.join(', ')}`);
  return Object.keys(row).filter((name) => row[name]);
}

/** The columns that name a person, and that a merge leaves as they are, each with its reason. */
export const leftByMerge = {
  'people.id': 'A nameless record stays, for the ledger',
  'ledger.buyerId': 'An entry never changes. It is found through its order',
  'formerAddresses.email': 'This is where the other address is remembered',
  'optOuts.email': 'The address stays opted out, and the remaining person is too',
  'refusedAddresses.email': 'It is true of that address, and not of the one that remains',
  'outbox.to': 'Mail went where it went',
  'outbox.replyTo': 'The same',
  'auditLog.actorId': 'Only someone with a sign-in acts, and that one remains',
  'articleRevisions.authorId': 'The same',
  'draftPeople.personId': 'A preview that names a merged person is made again',
  'draftPeople.email': 'The same',
  'draftTeams.newManagerId': 'The same',
  'draftCustomers.holderId': 'The same',
  'refusedRows.email': 'It is a copy of the file',
};

/** Those that a merge changes row by row, or deletes, so that no one statement shows it. */
export const mergedByRow = [
  'bookings.personId',
  'bookings.email',
  'invitations.email',
  'roadmaps.personId',
  'links.email',
  'learners.personId',
  'recounts.personId',
];
