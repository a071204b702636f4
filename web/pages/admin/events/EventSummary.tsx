import { whenText } from '../../../../domain/events/event-text.ts';
import { mainMode } from '../../../../domain/events/places.ts';
import type { CountedEvent } from '../../../../domain/events/review-events.ts';
import { formatCount } from '../../../../domain/shared/wording.ts';
import { Badge, unbroken } from '../../../components/index.ts';

export const dateLine = ({ event, over }: CountedEvent) =>
  event.status === 'draft' && over ? 'No date yet' : unbroken(whenText(event));

export function placesTaken({ event, headcount }: CountedEvent) {
  const taken = formatCount(headcount[mainMode(event)]);
  return event.capacity === null ? taken : `${taken} of ${formatCount(event.capacity)}`;
}

export function EventStatus({ event, over }: CountedEvent) {
  if (event.status === 'draft') return <Badge tone="caution">Draft</Badge>;
  if (event.status === 'canceled') return <Badge tone="critical">Canceled</Badge>;
  return over ? <Badge>Past</Badge> : <Badge tone="positive">Published</Badge>;
}
