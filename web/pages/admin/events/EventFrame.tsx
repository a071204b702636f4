import { Megaphone, ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { bookingStatuses, type Booking } from '../../../../domain/events/booking.ts';
import { whenText } from '../../../../domain/events/event-text.ts';
import { eventPath } from '../../../../domain/events/event.ts';
import { mainMode } from '../../../../domain/events/places.ts';
import type { CountedEvent } from '../../../../domain/events/review-events.ts';
import { formatCount } from '../../../../domain/shared/wording.ts';
import { Badge, ButtonLink, Grid, LinkTabs, Stat, TextLink } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';

export const listNames = { confirmed: 'Confirmed', waiting: 'Waitlist', canceled: 'Canceled' };

export const dateLine = ({ event, over }: CountedEvent) =>
  event.status === 'draft' && over ? 'No date yet' : whenText(event);

export function placesTaken({ event, headcount }: CountedEvent) {
  const taken = formatCount(headcount[mainMode(event)]);
  return event.capacity === null ? taken : `${taken} of ${formatCount(event.capacity)}`;
}

export function EventStatus({ event, over }: CountedEvent) {
  if (event.status === 'draft') return <Badge tone="caution">Draft</Badge>;
  if (event.status === 'canceled') return <Badge tone="critical">Canceled</Badge>;
  return over ? <Badge>Past</Badge> : <Badge tone="positive">Published</Badge>;
}

const Actions = ({ event }: CountedEvent) => (
  <>
    {event.status === 'published' && (
      <ButtonLink to={`/admin/check-in/${event.id}`} icon={ScanLine}>
        Check people in
      </ButtonLink>
    )}
    <ButtonLink
      to={`/admin/announcements/new?to=event:${event.id}`}
      tone="secondary"
      icon={Megaphone}
    >
      Email attendees
    </ButtonLink>
  </>
);

/** The heading, head counts and tabs that an event's staff pages share. */
export function EventFrame(
  props: CountedEvent & { tab: 'details' | Booking['status']; children: ReactNode },
) {
  const { event, headcount, tab } = props;
  const announced = event.status !== 'draft';
  const path = `/admin/events/${event.id}`;
  return (
    <AdminShell
      title={event.title}
      back={{ to: announced ? '/admin/events' : '/admin/events?view=drafts', label: 'Events' }}
      lead={
        <>
          <EventStatus {...props} /> {dateLine(props)}.{' '}
          {announced && <TextLink to={eventPath(event)}>Public page</TextLink>}
        </>
      }
      actions={announced && <Actions {...props} />}
    >
      {announced && (
        <>
          <Grid columns="stats">
            <Stat
              label={event.format === 'hybrid' ? 'In the room' : 'Confirmed'}
              value={placesTaken(props)}
            />
            {event.format === 'hybrid' && <Stat label="Online" value={String(headcount.online)} />}
            <Stat label="Waiting" value={String(headcount.waiting)} />
            <Stat label="Checked in" value={String(headcount.checkedIn)} />
          </Grid>
          <LinkTabs
            label="Event"
            links={[
              { to: path, label: 'Details', current: tab === 'details' },
              ...bookingStatuses.map((status) => ({
                to: `${path}/guests?status=${status}`,
                label: listNames[status],
                current: tab === status,
              })),
            ]}
          />
        </>
      )}
      {props.children}
    </AdminShell>
  );
}
