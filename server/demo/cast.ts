import type { Profile } from '../../domain/accounts/profile.ts';

export type Character = Profile & { email: string };

const words = (text: string) => text.trim().split(/\s+/);

// The lists' lengths are different primes, so that no name comes up twice.
const firstNames = words(`
  Avery Marcus Denise Luis Priya Harold Keisha Tom Mei Andre Ruth Omar Carla Wendell Imani
  Dale Sofia Calvin June Minh Loretta Isaac Nadia Earl Tamika Grant Rosa Jerome Faye`);
const lastNames = words(`
  Sample Example Placeholder Demoson Mockwell Testerly Madeup Standin Specimen Pretend Fictional`);
const counties = words(`
  Fulton Bibb Gwinnett Chatham Clayton Lowndes DeKalb Dougherty Fulton Hall Muscogee Gwinnett
  Richmond Floyd Cobb Tift Clarke Ware Fulton Bulloch DeKalb Troup Glynn Houston Gwinnett Whitfield
  Sumter Cobb Laurens Thomas Bibb Coffee Rabun Chatham Carroll Toombs Clayton Decatur Baldwin
  Union Henry Emanuel Early Wilkes Wayne Crisp Colquitt`);

const callings = [
  ['Government', 'Council member', 'Town of Mockton'],
  ['Education', 'Principal', 'Sample County Schools'],
  ['Nonprofit', 'Executive director', 'Placeholder Community Fund'],
  ['Healthcare', 'Clinic manager', 'Example Family Clinic'],
  ['Economic development', 'Director', 'Demo Development Authority'],
  ['Faith', 'Pastor', 'Example Street Church'],
  ['Business', 'Owner', 'Madeup Hardware'],
  ['Agriculture', 'Co-op manager', 'Pretend Growers Co-op'],
  ['Workforce development', 'Program manager', 'Specimen Career Center'],
  ['Technology', 'IT manager', 'Standin Systems'],
  ['Chamber of commerce', 'President', 'Fictional Area Chamber'],
  ['Manufacturing', 'Plant manager', 'Mockwell Mills'],
  ['Finance', 'Branch manager', 'Sample Credit Union'],
];

const inTurn = <T>(choices: T[], turn: number) => choices[turn % choices.length];

/** The same fictional person for the same number, for any number below 319. */
export function character(number: number): Character {
  const firstName = inTurn(firstNames, number) ?? '';
  const lastName = inTurn(lastNames, number) ?? '';
  const [sector = '', jobTitle = '', organization = ''] = inTurn(callings, number) ?? [];
  return {
    firstName,
    lastName,
    email: `${firstName}.${lastName}@example.org`.toLowerCase(),
    county: inTurn(counties, number) ?? '',
    sector,
    jobTitle,
    organization,
    phone: `404-555-01${String(number % 100).padStart(2, '0')}`,
  };
}

/** `count` numbers, counting from `first`. */
export const numbers = (first: number, count: number, step = 1) =>
  Array.from({ length: count }, (_, index) => first + index * step);

/** The member whom a newcomer signs in as. They have some of everything. */
export const SHOWN_MEMBER = 0;
export const FIRST_MANAGER = 50;
/** From here on, people have an account but no membership. */
export const FIRST_NEIGHBOR = 80;
/** From here on, people come to town halls without an account. */
export const FIRST_GUEST = 130;
