import { CalendarDays, CalendarPlus } from 'lucide-react';
import { eventPath } from '../../../../domain/events/event.ts';
import type { Agenda } from '../../../../domain/events/show-agenda.ts';
import type { Offer } from '../../../../domain/programs/list-offers.ts';
import {
  Band,
  ButtonLink,
  Card,
  EmptyState,
  Eyebrow,
  Heading,
  Hero,
  Pagination,
  Stack,
  Text,
  TextLink,
} from '../../../components/index.ts';
import { EventFacts } from './EventFacts.tsx';
import * as styles from './EventsPage.css.ts';
import { FeaturedBootcamp } from './FeaturedBootcamp.tsx';
import { Timeline } from './Timeline.tsx';

type Props = Agenda & { bootcamp: Offer | null; feedUrl: string };

const Subscribe = ({ feedUrl }: Pick<Props, 'feedUrl'>) => (
  <Card title="Never miss a date" level={3} icon={CalendarPlus} tone="sunken">
    <Text size="sm" tone="muted">
      Subscribe once, and new events and changes arrive in your own calendar.
    </Text>
    <ButtonLink href={feedUrl.replace(/^https?/, 'webcal')} tone="secondary" full>
      Subscribe to the calendar
    </ButtonLink>
    <Text size="xs" tone="muted">
      In Google Calendar, choose “From URL” and enter{' '}
      <TextLink href="/events.ics">
        <code>{feedUrl}</code>
      </TextLink>
    </Text>
  </Card>
);

export default function EventsPage({ gatherings, sessions, bootcamp, feedUrl }: Props) {
  const opening = gatherings.page === 1;
  const next = opening && gatherings.items.find(({ event }) => !event.programId)?.event;
  return (
    <>
      <Hero
        eyebrow="Events"
        title="Talk about AI where you live"
        lead="Free town halls in Georgia’s counties, and a bootcamp for the people who make the decisions. No technical background needed."
        actions={
          <ButtonLink to="#upcoming" size="lg">
            See Upcoming Events
          </ButtonLink>
        }
        aside={
          next && (
            <Card>
              <Eyebrow>Next up</Eyebrow>
              <Heading level={2} size="md">
                <TextLink to={eventPath(next)}>{next.title}</TextLink>
              </Heading>
              <EventFacts event={next} />
            </Card>
          )
        }
      />
      {bootcamp && opening && <FeaturedBootcamp offer={bootcamp} sessions={sessions} />}
      <Band
        id="upcoming"
        eyebrow="Upcoming"
        title="Town halls and gatherings"
        lead="Town halls are free. An RSVP takes only your name and email address."
      >
        <div className={styles.agenda}>
          <Stack>
            {gatherings.items.length > 0 ? (
              <Timeline events={gatherings.items} />
            ) : (
              <EmptyState
                icon={CalendarDays}
                title="New dates are on the way"
                action={<ButtonLink to="/contact">Ask for a town hall</ButtonLink>}
              >
                Subscribe below to see them as soon as they are set, or invite us to your county.
              </EmptyState>
            )}
            <Pagination paged={gatherings} />
          </Stack>
          <Subscribe feedUrl={feedUrl} />
        </div>
      </Band>
    </>
  );
}
