import type { Paged } from '../shared/paging.ts';
import type { Instant } from '../shared/time.ts';
import type { DirectoryEntry, DirectorySearch, Listing } from './listing.ts';

export interface ListingStore {
  find(personId: string): Promise<Listing | undefined>;
  save(listing: Listing): Promise<void>;
  /** Does nothing for someone who is not listed. */
  refile(personId: string, sortName: string): Promise<void>;
  remove(personId: string): Promise<void>;
  /** Listed people who are members at this instant, by last name. */
  search(search: DirectorySearch, now: Instant, page: number): Promise<Paged<DirectoryEntry>>;
}

export interface DirectoryPorts {
  listings: ListingStore;
}
