import { sqliteInvitations } from '../../adapters/sqlite/organizations/invitations.ts';
import { sqliteOrganizations } from '../../adapters/sqlite/organizations/organizations.ts';
import { sqliteSeats } from '../../adapters/sqlite/organizations/seats.ts';
import type { OrganizationPorts } from '../../domain/organizations/ports.ts';
import type { Base } from './base.ts';

export const composeOrganizations = ({ db }: Base): OrganizationPorts => ({
  organizations: sqliteOrganizations(db),
  seats: sqliteSeats(db),
  invitations: sqliteInvitations(db),
});
