import { Check, Reply, Star } from 'lucide-react';
import { topicNames, type Inquiry } from '../../../../domain/inquiries/inquiry.ts';
import { formatDateTime } from '../../../../domain/shared/time-text.ts';
import {
  ActionButton,
  Badge,
  ButtonLink,
  Card,
  Confirm,
  Facts,
  Inline,
  Text,
  TextLink,
  unbroken,
} from '../../../components/index.ts';

function replyLink({ email, topic }: Inquiry) {
  // An address may hold "?" or "&", which would start a header of the reply.
  const to = email.split('@').map(encodeURIComponent).join('@');
  return `mailto:${to}?subject=${encodeURIComponent(`Your message to G.A.I.N.: ${topicNames[topic]}`)}`;
}

function Actions({ inquiry }: { inquiry: Inquiry }) {
  const { id, answeredAt } = inquiry;
  const status = answeredAt === null ? 'Answered' : 'Unanswered';
  return (
    <Inline align="start">
      <ButtonLink href={replyLink(inquiry)} size="sm" icon={Reply}>
        Reply by email
      </ButtonLink>
      <ActionButton
        name="mark"
        instance={id}
        values={{ id, status }}
        tone="secondary"
        size="sm"
        icon={answeredAt === null ? Check : undefined}
      >
        {`Mark ${status.toLowerCase()}`}
      </ActionButton>
      <Confirm
        name="mark"
        instance={`delete-${id}`}
        values={{ id, status: 'Deleted' }}
        label="Delete"
        confirm="Delete this inquiry"
      >
        <Text>It cannot be brought back.</Text>
      </Confirm>
    </Inline>
  );
}

export function InquiryCard({ inquiry }: { inquiry: Inquiry }) {
  const { personId, name, email, answeredAt } = inquiry;
  return (
    <Card
      as="li"
      title={`${topicNames[inquiry.topic]}, from ${name}`}
      actions={
        inquiry.priority && (
          <Badge tone="accent" icon={Star}>
            Priority: organization tier
          </Badge>
        )
      }
      footer={<Actions inquiry={inquiry} />}
    >
      <Text lines>{inquiry.message}</Text>
      <Text as="div" size="sm">
        <Facts
          items={[
            [
              'Email',
              personId ? (
                <TextLink key="person" to={`/admin/people/${personId}`}>
                  {email}
                </TextLink>
              ) : (
                email
              ),
            ],
            ['Organization', inquiry.organization],
            ['Received', unbroken(formatDateTime(inquiry.receivedAt))],
            ['Answered', answeredAt && unbroken(formatDateTime(answeredAt))],
          ]}
        />
      </Text>
    </Card>
  );
}
