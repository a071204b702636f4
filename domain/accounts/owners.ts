import type { Person } from './person.ts';

/** An invited owner does not count until they have taken up the account. */
export const isActingOwner = ({ role, confirmedAt }: Person) =>
  role === 'owner' && confirmedAt !== null;

export const isLastOwner = (person: Person, staff: Person[]) =>
  isActingOwner(person) && !staff.some((other) => other.id !== person.id && isActingOwner(other));
