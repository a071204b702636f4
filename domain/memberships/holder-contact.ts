import { fullName, type Person } from '../accounts/person.ts';
import type { Needs } from '../ports.ts';
import type { Holder } from './term.ts';

interface HolderContact {
  name: string;
  /** Who to write to: the person, or the organization's manager. Null once they are gone. */
  person: Person | null;
}

export async function contactOf(
  { people, organizations }: Needs<'people' | 'organizations'>,
  holder: Holder,
): Promise<HolderContact | undefined> {
  const organization = holder.kind === 'organization' ? await organizations.find(holder.id) : null;
  const personId = holder.kind === 'person' ? holder.id : organization?.managerId;
  const person = personId ? await people.find(personId) : undefined;
  const name = organization?.name ?? (person && fullName(person));
  if (name === undefined) return undefined;
  return { name, person: person?.deletedAt === null ? person : null };
}

/** The holder's page in the back office. */
export const staffPathOf = ({ kind, id }: Holder) =>
  `/admin/${kind === 'person' ? 'people' : 'organizations'}/${id}`;
