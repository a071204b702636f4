import { sqlitePeopleSearch } from '../../adapters/sqlite/people/people-search.ts';
import type { PeoplePorts } from '../../domain/people/ports.ts';
import type { Base } from './base.ts';

export const composePeople = ({ db }: Base): PeoplePorts => ({
  peopleSearch: sqlitePeopleSearch(db),
});
