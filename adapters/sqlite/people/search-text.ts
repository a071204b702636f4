import { sql, type SqlBool } from 'kysely';
import { folded } from '../../../domain/shared/wording.ts';

/**
 * Text as LIKE compares it, which already ignores the case of ASCII letters. A phone types a curly
 * apostrophe, and a list may have dropped a name's accents.
 */
export const searchable = (text: string) =>
  text.replace(/[^ -~]/gu, (character) => (character === '’' ? "'" : folded(character)));

// SQLite reads these two from the index only while a query spells them as the index does.
const TEXT = `lastName || ' ' || firstName || ' ' || email || ' ' || organization`;
// Not `octet_length`: a sqlite3 before 3.43 lacks it, and could then not check or change the table.
const IS_ASCII = `length(${TEXT}) = length(cast(${TEXT} as blob))`;

export const searchTextIndex = {
  name: 'people_search_text',
  expression: `create index people_search_text on people (${IS_ASCII}, ${TEXT})`,
};

/** Only text beyond ASCII needs the call to `searchable`. Without the `= 1`, SQLite would work that out anew. */
export function mentions(word: string) {
  const pattern = `%${searchable(word).replace(/[\\%_]/g, '\\$&')}%`;
  return sql<SqlBool>`iif((${sql.raw(IS_ASCII)}) = 1, ${sql.raw(TEXT)}, searchable(${sql.raw(TEXT)})) like ${pattern} escape '\\'`;
}
