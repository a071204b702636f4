import { CalendarDays, Plus } from 'lucide-react';
import { whereText } from '../../../../domain/events/event-text.ts';
import { eventViews, type EventView } from '../../../../domain/events/ports.ts';
import type { CountedEvent } from '../../../../domain/events/review-events.ts';
import type { Paged } from '../../../../domain/shared/paging.ts';
import {
  ButtonLink,
  EmptyState,
  LinkTabs,
  Pagination,
  Table,
  TextLink,
} from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { dateLine, EventStatus, placesTaken } from './EventSummary.tsx';

const labels: Record<EventView, string> = { upcoming: 'Upcoming', drafts: 'Drafts', past: 'Past' };

const emptyTitles: Record<EventView, string> = {
  upcoming: 'Nothing is scheduled. Look under Drafts, or add an event.',
  drafts: 'No drafts',
  past: 'No past events',
};

function people(counted: CountedEvent) {
  const { event, headcount, over } = counted;
  if (event.status === 'draft') return '';
  if (over) return `${headcount.checkedIn} came`;
  return [
    placesTaken(counted),
    event.format === 'hybrid' && headcount.online > 0 && `${headcount.online} online`,
    headcount.waiting > 0 && `${headcount.waiting} waiting`,
  ]
    .filter(Boolean)
    .join(', ');
}

export default function EventListPage({
  view,
  events,
}: {
  view: EventView;
  events: Paged<CountedEvent>;
}) {
  return (
    <AdminShell
      title="Events"
      lead="Town halls, office hours and every cohort’s sessions."
      actions={
        <ButtonLink to="/admin/events/new" icon={Plus}>
          New event
        </ButtonLink>
      }
    >
      <LinkTabs
        label="Which events"
        links={eventViews.map((other) => ({
          to: `?view=${other}`,
          label: labels[other],
          current: other === view,
        }))}
      />
      <Table
        caption={labels[view]}
        rows={events.items}
        rowKey={({ event }) => event.id}
        empty={<EmptyState icon={CalendarDays} title={emptyTitles[view]} />}
        columns={[
          {
            header: 'Event',
            cell: ({ event }) => (
              <TextLink to={`/admin/events/${event.id}`}>{event.title}</TextLink>
            ),
          },
          { header: 'When', cell: dateLine },
          { header: 'Where', cell: ({ event }) => whereText(event) },
          { header: 'People', cell: people },
          { header: 'Status', cell: (counted) => <EventStatus {...counted} /> },
        ]}
      />
      <Pagination paged={events} />
    </AdminShell>
  );
}
