import type { OrganizationPorts } from '../../domain/organizations/ports.ts';
import type { Base } from './base.ts';

export const composeOrganizations = (_base: Base): OrganizationPorts => ({});
