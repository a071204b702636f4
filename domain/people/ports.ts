import type { Person } from '../accounts/person.ts';
import type { Paged } from '../shared/paging.ts';
import type { Instant } from '../shared/time.ts';
import type { PeopleFilter } from './people-filter.ts';

export type FoundPerson = Pick<
  Person,
  'id' | 'email' | 'firstName' | 'lastName' | 'organization' | 'county' | 'role'
>;

export interface PeopleSearch {
  /** By last name, without deleted accounts. */
  list(filter: PeopleFilter, now: Instant, page: number): Promise<Paged<FoundPerson>>;
}

export interface PeoplePorts {
  peopleSearch: PeopleSearch;
}
