import type { Person } from '../accounts/person.ts';
import type { Instant } from '../shared/time.ts';

/** It owns its membership, so the membership outlives whoever bought it. */
export interface Organization {
  id: string;
  name: string;
  /** Null once the manager has deleted their account, until staff name another. */
  managerId: string | null;
  /** Staff or an import gave management to an address, so it counts once that is confirmed. */
  givenToAddress: boolean;
  createdAt: Instant;
}

export const manages = (person: Pick<Person, 'id' | 'confirmedAt'>, organization: Organization) =>
  organization.managerId === person.id &&
  (!organization.givenToAddress || person.confirmedAt !== null);

export const organizationStatuses = ['active', 'inactive', 'unmanaged'] as const;
export type OrganizationStatus = (typeof organizationStatuses)[number];
