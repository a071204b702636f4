import { CalendarPlus, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Topics } from '../../../../domain/courses/session-topics.ts';
import { whenText } from '../../../../domain/events/event-text.ts';
import { eventPath, speakersOf } from '../../../../domain/events/event.ts';
import { structuredEvent } from '../../../../domain/events/structured-event.ts';
import type { Offer } from '../../../../domain/programs/list-offers.ts';
import { scriptJson } from '../../../app/script-json.ts';
import {
  ButtonLink,
  Container,
  Inline,
  Notice,
  PageHeader,
  RichText,
  Stack,
  Text,
  TextLink,
} from '../../../components/index.ts';
import { Registration } from '../content/Registration.tsx';
import { Syllabus } from '../programs/Syllabus.tsx';
import { Cover } from './Cover.tsx';
import { EventBadges } from './EventBadges.tsx';
import { EventFacts } from './EventFacts.tsx';
import * as styles from './EventPage.css.ts';
import { RsvpCard, type RsvpProps } from './RsvpCard.tsx';

type Props = RsvpProps & { offer: Offer | null; topics: Topics };

const Part = ({ label, children }: { label: string; children: ReactNode }) => (
  <Stack as="section">
    <h2 className={styles.label}>{label}</h2>
    {children}
  </Stack>
);

function WayIn({ offer, ...props }: Props) {
  const { event, over, ticket } = props;
  const others = <TextLink to="/events">See upcoming events</TextLink>;
  if (event.status === 'canceled')
    return (
      <Notice tone="critical" title="This event has been canceled">
        {others}
      </Notice>
    );
  if (over)
    return (
      <Notice tone="neutral" title="This event has taken place">
        {others}
      </Notice>
    );
  if (!event.programId || ticket) return <RsvpCard {...props} />;
  const open = offer?.nextCohort?.id === event.cohortId;
  return (
    <Stack>
      <Notice>
        {open
          ? 'This session is part of a program. One registration covers all its sessions.'
          : 'This session is for those registered in its cohort.'}
      </Notice>
      {offer && <Registration offer={offer} level={2} />}
    </Stack>
  );
}

function Share({ event, url }: Props) {
  const subject = encodeURIComponent(event.title);
  const body = encodeURIComponent(`${event.title}\r\n${whenText(event)}\r\n${url}`);
  const look = { tone: 'secondary', size: 'sm' } as const;
  return (
    <Inline>
      <ButtonLink href={`${eventPath(event)}/event.ics`} icon={CalendarPlus} {...look}>
        Add to calendar
      </ButtonLink>
      <ButtonLink href={`mailto:?subject=${subject}&body=${body}`} icon={Mail} {...look}>
        Invite a colleague
      </ButtonLink>
    </Inline>
  );
}

export default function EventPage(props: Props) {
  const { event, over, offer, topics } = props;
  const speakers = speakersOf(event);
  const data = structuredEvent(props, event.programId ? (offer?.publicPrice ?? null) : 0);
  return (
    <Container>
      <script type="application/ld+json">{scriptJson(data)}</script>
      <div className={styles.layout}>
        <div className={styles.cover}>
          <Cover event={event} size="poster" />
        </div>
        <div className={styles.main}>
          <Stack gap="lg">
            <Stack>
              <PageHeader title={event.title} back={{ to: '/events', label: 'All events' }} />
              <EventBadges event={event} full={props.full && !over} />
            </Stack>
            <EventFacts event={event} />
            <div id="rsvp" tabIndex={-1}>
              <WayIn {...props} />
            </div>
            {topics?.recording && (
              <Part label="For your cohort">
                <Text>
                  <TextLink to={topics.recording.path}>{topics.recording.contents}</TextLink>
                </Text>
              </Part>
            )}
            {topics?.modules[0] && (
              <Part label="In this session">
                <Syllabus modules={topics.modules} />
              </Part>
            )}
            {event.description && (
              <Part label="About this event">
                <RichText text={props.about} />
              </Part>
            )}
            {speakers.length > 0 && (
              <Part label={speakers.length > 1 ? 'Speakers' : 'Speaker'}>
                <Stack as="ul" gap="sm">
                  {speakers.map(({ name, role }, place) => (
                    <li key={place}>
                      <Text strong>{name}</Text>
                      {role && (
                        <Text size="sm" tone="muted">
                          {role}
                        </Text>
                      )}
                    </li>
                  ))}
                </Stack>
              </Part>
            )}
          </Stack>
        </div>
        <div className={styles.side}>
          <Stack gap="lg">
            <Part label="Hosted by">
              <Text size="sm">
                <strong>G.A.I.N.</strong>, Georgia’s statewide network for AI literacy.{' '}
                <TextLink to="/contact">Ask a question or request an accommodation</TextLink>.
              </Text>
            </Part>
            {event.status === 'published' && !over && (
              <Part label="Save and share">
                <Share {...props} />
              </Part>
            )}
          </Stack>
        </div>
      </div>
    </Container>
  );
}
