import type { Membership } from '../../../../domain/memberships/standing.ts';
import { Badge } from '../../../components/index.ts';

export function MembershipBadge({ membership }: { membership: Membership | null }) {
  if (!membership) return <Badge>Not a member</Badge>;
  if (membership.waiting) return <Badge tone="info">Member, once confirmed</Badge>;
  return membership.inGrace ? (
    <Badge tone="caution">Member, on grace days</Badge>
  ) : (
    <Badge tone="positive">Member</Badge>
  );
}
