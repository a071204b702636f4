import { formatLabels } from '../../../../domain/events/event-text.ts';
import type { EventAsSeen } from '../../../../domain/events/show-event.ts';
import { Badge, Inline } from '../../../components/index.ts';

function Admission({ event }: Pick<EventAsSeen, 'event'>) {
  if (event.status === 'canceled') return <Badge tone="critical">Canceled</Badge>;
  if (event.programId) return <Badge tone="info">Program session</Badge>;
  if (event.membersOnly) return <Badge tone="accent">Members only</Badge>;
  return <Badge tone="positive">Free</Badge>;
}

export const EventBadges = ({ event, full }: Pick<EventAsSeen, 'event' | 'full'>) => (
  <Inline>
    <Admission event={event} />
    <Badge>{formatLabels[event.format]}</Badge>
    {full && event.status === 'published' && (
      <Badge tone="caution">{event.format === 'hybrid' ? 'Room is full' : 'Full'}</Badge>
    )}
  </Inline>
);
