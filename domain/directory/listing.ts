import type { Profile } from '../accounts/profile.ts';
import { folded } from '../shared/wording.ts';

/** A person's choice to be in the directory. Without one, they are not. */
export interface Listing {
  personId: string;
  showEmail: boolean;
  sortName: string;
}

export interface DirectoryEntry extends Omit<Profile, 'phone'> {
  email: string | null;
}

export interface DirectorySearch {
  /** Words that must each be in the name or the organization. */
  words: string[];
  sector: string;
  county: string;
}

export const sortNameOf = ({ firstName, lastName }: Profile) => folded(`${lastName} ${firstName}`);
