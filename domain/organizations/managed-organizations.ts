import type { Person } from '../accounts/person.ts';
import type { Needs } from '../ports.ts';
import { manages } from './organization.ts';

/** The organizations that this person may act for, oldest first. */
export const managedOrganizations = async (
  { organizations }: Needs<'organizations'>,
  person: Person,
) => (await organizations.managedBy(person.id)).filter((managed) => manages(person, managed));
