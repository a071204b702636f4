import { Check, Printer, Users } from 'lucide-react';
import type { DoorGuest } from '../../../../domain/events/door.ts';
import type { DoorList } from '../../../../domain/events/show-door.ts';
import { formatClock } from '../../../../domain/shared/time-text.ts';
import {
  ActionButton,
  ButtonLink,
  Card,
  Disclosure,
  EmptyState,
  FilterForm,
  Form,
  Grid,
  Notice,
  OtherEmailField,
  Pagination,
  Progress,
  Row,
  Rows,
  SubmitButton,
  Text,
  TextField,
  unbroken,
} from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';

function Note({ checkedInAt, status, mode, source }: DoorGuest) {
  if (checkedInAt !== null) {
    return (
      <Text as="span" size="sm" tone="positive" strong>
        <Check size={16} /> {source === 'walk-in' ? 'Walked in' : 'Checked in'} at{' '}
        {unbroken(formatClock(checkedInAt))}
      </Text>
    );
  }
  if (status === 'waiting') return 'On the waitlist';
  return mode === 'online' ? 'Joining online' : 'Expected';
}

function Guest(guest: DoorGuest) {
  const [name, label, tone] =
    guest.checkedInAt === null
      ? (['arrive', 'Check in', 'primary'] as const)
      : (['undo', 'Undo', 'quiet'] as const);
  return (
    <Row
      title={guest.name}
      actions={
        <ActionButton
          name={name}
          instance={guest.id}
          values={{ bookingId: guest.id }}
          tone={tone}
          aria-label={`${label} ${guest.name}`}
        >
          {label}
        </ActionButton>
      }
    >
      <Note {...guest} />
    </Row>
  );
}

export default function DoorListPage({ event, guests, search, expected, checkedIn }: DoorList) {
  const nobody = guests.items.length === 0;
  return (
    <AdminShell
      title={event.title}
      lead={unbroken(event.when)}
      back={{ to: '/admin/check-in', label: 'Check-in' }}
      actions={
        <ButtonLink
          to={`/admin/check-in/${event.id}/sheet`}
          tone="secondary"
          size="sm"
          icon={Printer}
        >
          Sign-in sheet
        </ButtonLink>
      }
    >
      {!event.today && <Notice tone="caution">This event is not today.</Notice>}
      <Progress
        label="Checked in"
        value={checkedIn}
        max={Math.max(expected, checkedIn, 1)}
        text={`${checkedIn} of ${Math.max(expected, checkedIn)}`}
      />
      <FilterForm label="Find a guest">
        <TextField name="q" label="Find by name" type="search" autoComplete="off" />
      </FilterForm>
      <Disclosure summary="Add a walk-in" open={nobody}>
        <Form name="walk-in">
          {event.membersOnly && <Text tone="muted">This event is for members.</Text>}
          <Grid columns={2}>
            <TextField
              name="name"
              label="Name"
              required
              autoComplete="off"
              defaultValue={nobody ? search : ''}
            />
            <OtherEmailField label="Email" optional />
          </Grid>
          <SubmitButton>Add and check in</SubmitButton>
        </Form>
      </Disclosure>
      {nobody ? (
        <EmptyState
          icon={Users}
          title={search ? 'Nobody by that name' : 'Nobody is on the list yet'}
        >
          {search && 'Try part of the name, or add them as a walk-in.'}
        </EmptyState>
      ) : (
        <Card>
          <Rows>
            {guests.items.map((guest) => (
              <Guest key={guest.id} {...guest} />
            ))}
          </Rows>
        </Card>
      )}
      <Pagination paged={guests} />
    </AdminShell>
  );
}
