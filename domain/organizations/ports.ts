import type { Invitation } from './invitation.ts';
import type { Organization } from './organization.ts';
import type { Seat } from './seat.ts';

export interface OrganizationStore {
  add(organization: Organization): Promise<void>;
  update(id: string, changes: Partial<Omit<Organization, 'id'>>): Promise<void>;
  find(id: string): Promise<Organization | undefined>;
  /** Oldest first, without regard to case. Two organizations may share a name. */
  named(name: string): Promise<Organization[]>;
  /** Oldest first. `manages` says whether the person may act yet. */
  managedBy(personId: string): Promise<Organization[]>;
}

export interface SeatStore {
  /** Adds or replaces. The database refuses a sixth seat, and a second one for the same person. */
  save(...seats: Seat[]): Promise<void>;
  /** All five, in order. */
  of(organizationId: string): Promise<Seat[]>;
  heldBy(personId: string): Promise<(Seat & { organizationName: string })[]>;
}

export interface InvitationStore {
  add(invitation: Invitation): Promise<void>;
  remove(id: string): Promise<void>;
  find(id: string): Promise<Invitation | undefined>;
  of(organizationId: string): Promise<Invitation[]>;
  sentTo(email: string): Promise<Invitation[]>;
}

export interface OrganizationPorts {
  organizations: OrganizationStore;
  seats: SeatStore;
  invitations: InvitationStore;
}
