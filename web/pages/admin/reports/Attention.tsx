import {
  CircleCheck,
  CreditCard,
  FileClock,
  Hourglass,
  MailWarning,
  MessageSquare,
  TriangleAlert,
} from 'lucide-react';
import type { Dashboard } from '../../../../domain/reports/show-dashboard.ts';
import { formatDateTime } from '../../../../domain/shared/time-text.ts';
import { formatCount } from '../../../../domain/shared/wording.ts';
import {
  ActionButton,
  Badge,
  Card,
  Pagination,
  Row,
  Rows,
  TextLink,
  unbroken,
} from '../../../components/index.ts';

const queues = [
  {
    of: 'overdueInvoices',
    label: 'Overdue invoices',
    icon: FileClock,
    to: '/admin/invoices?status=overdue',
  },
  {
    of: 'failedRenewals',
    label: 'Failed card renewals',
    icon: CreditCard,
    to: '/admin/orders?status=overdue',
  },
  {
    of: 'undeliveredMail',
    label: 'Undelivered mail',
    icon: MailWarning,
    to: '/admin/mail?show=unsent',
  },
  { of: 'inquiries', label: 'Unanswered inquiries', icon: MessageSquare, to: '/admin/inquiries' },
  {
    of: 'peopleInLine',
    label: 'People waiting for a cohort',
    icon: Hourglass,
    to: '/admin/cohorts',
  },
] as const;

export function Attention({ backlog, flags }: Pick<Dashboard, 'backlog' | 'flags'>) {
  const waiting = queues.filter(({ of }) => backlog[of] > 0);
  return (
    <Card title="Needs attention">
      <Rows>
        {waiting.length + flags.items.length === 0 && (
          <Row icon={CircleCheck} title="Nothing right now">
            Overdue invoices, failed or duplicate payments, undelivered mail and inquiries show
            here.
          </Row>
        )}
        {waiting.map(({ of, label, icon, to }) => (
          <Row
            key={of}
            icon={icon}
            title={<TextLink to={to}>{label}</TextLink>}
            actions={<Badge tone="caution">{formatCount(backlog[of])}</Badge>}
          />
        ))}
        {flags.items.map(({ key, message, path, raisedAt }, place) => (
          <Row
            key={key}
            icon={TriangleAlert}
            title={<TextLink to={path}>{message}</TextLink>}
            actions={
              <ActionButton
                name="resolve"
                instance={String(place)}
                values={{ key }}
                tone="secondary"
                size="sm"
              >
                Mark as handled
              </ActionButton>
            }
          >
            {unbroken(formatDateTime(raisedAt))}
          </Row>
        ))}
      </Rows>
      <Pagination paged={flags} />
    </Card>
  );
}
