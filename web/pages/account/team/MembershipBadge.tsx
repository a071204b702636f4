import type { Membership } from '../../../../domain/memberships/standing.ts';
import { formatShortDay } from '../../../../domain/shared/time-text.ts';
import { Badge } from '../../../components/index.ts';

export function MembershipBadge({ membership }: { membership: Membership | null }) {
  if (!membership) return <Badge>Inactive</Badge>;
  const { inGrace, lastDay } = membership;
  return (
    <Badge tone={inGrace ? 'caution' : 'positive'}>
      {inGrace ? 'Renewal due by' : 'Active through'} {formatShortDay(lastDay)}
    </Badge>
  );
}
