import { sql, type SqlBool } from 'kysely';
import { folded } from '../../../domain/shared/wording.ts';

/** Text as it is compared. A phone types a curly apostrophe, and a list may have dropped accents. */
export const searchable = (text: string) => folded(text).replaceAll('’', "'");

// SQLite reads these two from the index only while a query spells them as the index does.
const TEXT = `lastName || ' ' || firstName || ' ' || email || ' ' || organization`;
// Not `octet_length`: a sqlite3 before 3.43 lacks it, and could then not check or change the table.
const IS_ASCII = `length(${TEXT}) = length(cast(${TEXT} as blob))`;

export const searchTextIndex = {
  name: 'people_search_text',
  expression: `create index people_search_text on people (${IS_ASCII}, ${TEXT})`,
};

/** LIKE ignores the case of ASCII letters, so only other text needs the slower call to `searchable`. */
export function mentions(word: string) {
  const pattern = `%${searchable(word).replace(/[\\%_]/g, '\\$&')}%`;
  return sql<SqlBool>`iif(${sql.raw(IS_ASCII)}, ${sql.raw(TEXT)}, searchable(${sql.raw(TEXT)})) like ${pattern} escape '\\'`;
}
