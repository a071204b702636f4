import { MonitorSmartphone } from 'lucide-react';
import type { Security } from '../../../../domain/accounts/show-security.ts';
import { formatDateTime } from '../../../../domain/shared/time-text.ts';
import {
  ActionButton,
  Badge,
  Card,
  Row,
  Rows,
  Text,
  unbroken,
  VisuallyHidden,
} from '../../../components/index.ts';

export const SessionsCard = ({ sessions, recent }: Security) => (
  <Card title="Where you are signed in" icon={MonitorSmartphone}>
    <Rows>
      {sessions.map(({ id, device, signedInAt, current }) => (
        <Row
          key={id}
          title={device}
          actions={
            current ? (
              <Badge tone="positive">This device</Badge>
            ) : (
              recent && (
                <ActionButton
                  name="end-session"
                  instance={id}
                  values={{ sessionId: id }}
                  tone="secondary"
                  size="sm"
                >
                  End session<VisuallyHidden>: {device}</VisuallyHidden>
                </ActionButton>
              )
            )
          }
        >
          Since {unbroken(formatDateTime(signedInAt))}
        </Row>
      ))}
    </Rows>
    {sessions.length > 1 && !recent && (
      <Text tone="muted">To end a session, confirm it is you, above.</Text>
    )}
    {sessions.length > 1 && recent && (
      <ActionButton name="end-others" tone="secondary" size="sm">
        End all other sessions
      </ActionButton>
    )}
  </Card>
);
