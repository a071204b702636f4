import { BellOff, BellRing } from 'lucide-react';
import { ActionButton, Card, Page, Text } from '../../../components/index.ts';

export default function SubscriptionPage(props: { email: string; subscribed: boolean }) {
  const { email, subscribed } = props;
  return (
    <Page width="narrow" title="Announcements">
      <Card
        tone="raised"
        level={2}
        icon={subscribed ? BellRing : BellOff}
        title={subscribed ? 'You are subscribed' : 'You are unsubscribed'}
      >
        <div role="status">
          <Text>
            {subscribed ? 'We send announcements to ' : 'We send no announcements to '}
            <strong>{email}</strong>.
          </Text>
        </div>
        <ActionButton
          name="choose"
          values={{ subscribe: subscribed ? null : 'on' }}
          tone={subscribed ? 'primary' : 'secondary'}
          full
        >
          {subscribed ? 'Unsubscribe' : 'Subscribe again'}
        </ActionButton>
        <Text size="sm" tone="muted">
          Either way, you still get tickets, receipts and changes to events that you are attending.
        </Text>
      </Card>
    </Page>
  );
}
