import { RefreshCw, Send } from 'lucide-react';
import {
  announcementBody,
  audienceKey,
  type Announcement,
} from '../../../../domain/announcements/announcement.ts';
import type { Preview } from '../../../../domain/announcements/review-announcements.ts';
import { formatDateTime } from '../../../../domain/shared/time-text.ts';
import { counted } from '../../../../domain/shared/wording.ts';
import {
  ActionButton,
  ButtonLink,
  Card,
  Confirm,
  Disclosure,
  Inline,
  Notice,
  Text,
  TextLink,
  unbroken,
} from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { DraftForm } from './DraftForm.tsx';

const people = (count: number) => counted(count, 'person', 'people');

const Letter = ({ subject, text }: Announcement) => (
  <Card
    title={subject}
    level={2}
    tone="raised"
    footer={
      <Text size="xs" tone="muted">
        Every copy ends with G.A.I.N.’s name and the reader’s own link to unsubscribe.
      </Text>
    }
  >
    {announcementBody(text).map((block, place) => (
      <Text key={place} lines>
        {typeof block === 'string' ? block : <TextLink href={block.url}>{block.link}</TextLink>}
      </Text>
    ))}
  </Card>
);

const Draft = ({ announcement, size, audiences }: Preview) => (
  <>
    <Notice tone={size > 0 ? 'info' : 'caution'} title="This is a preview. Nothing has been sent.">
      {size > 0
        ? `It will go to ${people(size)}, except any who unsubscribed.`
        : 'Nobody is in this audience yet.'}
    </Notice>
    <Letter {...announcement} />
    <Inline>
      <ActionButton name="send" icon={Send}>
        Send announcement
      </ActionButton>
      <ActionButton name="test" tone="secondary">
        Email me a test copy
      </ActionButton>
    </Inline>
    <Disclosure summary="Edit">
      <DraftForm {...announcement} audiences={audiences} to={audienceKey(announcement.audience)} />
    </Disclosure>
    <Confirm name="discard" label="Discard" confirm="Discard this draft">
      <Text>Its text is deleted.</Text>
    </Confirm>
  </>
);

function Sent({ announcement }: Preview) {
  const { id, status, queued, optedOut, updatedAt } = announcement;
  return (
    <>
      {status === 'sent' ? (
        <Notice
          tone="positive"
          title={`Sent to ${people(queued)} on ${unbroken(formatDateTime(updatedAt))}`}
        >
          {optedOut > 0 && `We left out ${people(optedOut)} who unsubscribed. `}
          See <TextLink to="/admin/mail">Mail</TextLink> for how delivery stands.
        </Notice>
      ) : (
        <Notice
          title="It is going out"
          action={
            <ButtonLink
              to={`/admin/announcements/${id}`}
              tone="secondary"
              size="sm"
              icon={RefreshCw}
            >
              Refresh
            </ButtonLink>
          }
        >
          Queued for {people(queued)} so far. You can leave this page.
        </Notice>
      )}
      <Letter {...announcement} />
    </>
  );
}

export default function AnnouncementPage(preview: Preview) {
  const { status, audienceName } = preview.announcement;
  return (
    <AdminShell
      title="Announcement"
      lead={audienceName}
      back={{ to: '/admin/announcements', label: 'Announcements' }}
    >
      {status === 'draft' ? <Draft {...preview} /> : <Sent {...preview} />}
    </AdminShell>
  );
}
