import { sqliteTerms } from '../../adapters/sqlite/memberships/terms.ts';
import { sqliteTiers } from '../../adapters/sqlite/memberships/tiers.ts';
import type { MembershipPorts } from '../../domain/memberships/ports.ts';
import type { Base } from './base.ts';

export const composeMemberships = ({ db }: Base): MembershipPorts => ({
  tiers: sqliteTiers(db),
  terms: sqliteTerms(db),
});
