import type { Person } from '../accounts/person.ts';
import type { Paged } from '../shared/paging.ts';
import type { Instant } from '../shared/time.ts';
import type { PeopleFilter } from './people-filter.ts';

export type FoundPerson = Pick<
  Person,
  'id' | 'email' | 'firstName' | 'lastName' | 'organization' | 'county' | 'role'
>;

/** A page, and the id of the person just before or after it, which saves counting from the start. */
export interface Place {
  page: number;
  before: string;
  after: string;
}

export interface PeopleSearch {
  /** By last name, without deleted accounts. */
  list(filter: PeopleFilter, now: Instant, place: Place): Promise<Paged<FoundPerson>>;
}

export interface PeoplePorts {
  peopleSearch: PeopleSearch;
}
