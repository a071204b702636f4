import { Check } from 'lucide-react';
import type { DoorEvent, DoorGuest } from '../../../../domain/events/door.ts';
import { formatTime } from '../../../../domain/shared/time-text.ts';
import {
  ActionButton,
  ButtonLink,
  Card,
  Notice,
  Page,
  Text,
  unbroken,
} from '../../../components/index.ts';

function Admission({ guest }: { guest: DoorGuest }) {
  const values = { bookingId: guest.id };
  if (guest.status === 'canceled') {
    return (
      <Notice tone="critical" title="This ticket was canceled">
        If there is room, add them as a walk-in.
      </Notice>
    );
  }
  if (guest.checkedInAt !== null) {
    return (
      <>
        <Notice tone="positive" title={`Checked in at ${unbroken(formatTime(guest.checkedInAt))}`}>
          Point your camera at the next ticket.
        </Notice>
        <ActionButton name="undo" values={values} tone="secondary" full>
          Undo
        </ActionButton>
      </>
    );
  }
  return (
    <>
      {guest.status === 'waiting' && <Notice tone="caution">They are on the waitlist.</Notice>}
      {guest.mode === 'online' && (
        <Notice tone="caution">This ticket is for joining online.</Notice>
      )}
      <ActionButton name="arrive" values={values} size="lg" icon={Check} full>
        Check in
      </ActionButton>
    </>
  );
}

export default function ScannedTicketPage({
  event,
  guest,
}: {
  event: DoorEvent;
  guest: DoorGuest;
}) {
  return (
    <Page width="narrow" eyebrow="Ticket" title={guest.name}>
      <Card title={event.title} level={2} tone="raised">
        <Text tone="muted">{unbroken(event.when)}</Text>
        {!event.today && <Notice tone="caution">This ticket is not for today.</Notice>}
        <Admission guest={guest} />
      </Card>
      <ButtonLink to={`/admin/check-in/${event.id}`} tone="quiet" full>
        Open the door list
      </ButtonLink>
    </Page>
  );
}
