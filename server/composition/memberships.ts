import type { MembershipPorts } from '../../domain/memberships/ports.ts';
import type { Base } from './base.ts';

export const composeMemberships = (_base: Base): MembershipPorts => ({});
