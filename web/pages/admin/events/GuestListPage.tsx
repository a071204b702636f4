import { Download, Users } from 'lucide-react';
import type { Booking } from '../../../../domain/events/booking.ts';
import { modeLabels } from '../../../../domain/events/event-text.ts';
import type { GuestList } from '../../../../domain/events/review-events.ts';
import { formatDate } from '../../../../domain/shared/time-text.ts';
import {
  Badge,
  ButtonLink,
  Confirm,
  EmptyState,
  Inline,
  Pagination,
  Table,
  Text,
  TextLink,
  VisuallyHidden,
} from '../../../components/index.ts';
import { EventFrame, listNames } from './EventFrame.tsx';

const Name = ({ personId, name }: Booking) =>
  personId ? <TextLink to={`/admin/people/${personId}`}>{name}</TextLink> : name;

function Action({ guest, open }: { guest: Booking; open: boolean }) {
  if (guest.checkedInAt !== null) return <Badge tone="positive">Checked in</Badge>;
  if (!open || guest.source !== 'rsvp' || guest.status === 'canceled') return null;
  return (
    <Confirm
      name="remove"
      instance={guest.id}
      values={{ bookingId: guest.id }}
      label={
        <>
          Cancel<VisuallyHidden> the RSVP of {guest.name}</VisuallyHidden>
        </>
      }
      confirm="Cancel this RSVP"
    >
      <Text size="sm">Their place goes to the next in line.</Text>
    </Confirm>
  );
}

export default function GuestListPage(props: GuestList) {
  const { event, guests, status } = props;
  const open = event.status === 'published' && !props.over;
  return (
    <EventFrame {...props} tab={status}>
      <Inline justify="between">
        <Text tone="muted">In order of answering</Text>
        <ButtonLink
          href={`/admin/export/attendees.csv?event=${event.id}`}
          tone="secondary"
          size="sm"
          icon={Download}
        >
          Export as CSV
        </ButtonLink>
      </Inline>
      <Table
        caption={`${listNames[status]}, in order of answering`}
        rows={guests.items}
        rowKey={({ id }) => id}
        empty={<EmptyState icon={Users} title="Nobody on this list" />}
        columns={[
          { header: 'Name', cell: (guest) => <Name {...guest} /> },
          { header: 'Email', cell: ({ email }) => email },
          {
            header: 'Attending',
            cell: ({ mode, source }) => (source === 'walk-in' ? 'Walk-in' : modeLabels[mode]),
          },
          { header: 'Answered', cell: ({ bookedAt }) => formatDate(bookedAt) },
          {
            header: 'Actions',
            hideHeader: true,
            cell: (guest) => <Action guest={guest} open={open} />,
          },
        ]}
      />
      <Pagination paged={guests} />
    </EventFrame>
  );
}
