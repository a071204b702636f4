import type { Person } from './person.ts';

const profileFields = [
  'firstName',
  'lastName',
  'organization',
  'jobTitle',
  'sector',
  'county',
  'phone',
] as const;

export type Profile = Pick<Person, (typeof profileFields)[number]>;

export const profileOf = (known: Partial<Profile>): Profile => ({
  firstName: known.firstName ?? '',
  lastName: known.lastName ?? '',
  organization: known.organization ?? '',
  jobTitle: known.jobTitle ?? '',
  sector: known.sector ?? '',
  county: known.county ?? '',
  phone: known.phone ?? '',
});

export const sameProfile = (one: Profile, other: Profile) =>
  profileFields.every((field) => one[field] === other[field]);

/** What was typed, with what was on file wherever it is blank. */
export function mergedProfile(onFile: Profile, typed: Partial<Profile>): Profile {
  const merged = profileOf(onFile);
  for (const field of profileFields) merged[field] = typed[field] || onFile[field];
  return merged;
}
