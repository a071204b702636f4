import { Inbox } from 'lucide-react';
import type { Inquiry } from '../../../../domain/inquiries/inquiry.ts';
import type { Paged } from '../../../../domain/shared/paging.ts';
import { EmptyState, LinkTabs, Pagination, Stack } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { InquiryCard } from './InquiryCard.tsx';

export default function InquiriesPage({
  inquiries,
  answered,
}: {
  inquiries: Paged<Inquiry>;
  answered: boolean;
}) {
  return (
    <AdminShell
      title="Inquiries"
      lead="Messages from the contact form. Members on the organization tier come first, then whoever has waited longest."
    >
      <LinkTabs
        label="Status"
        links={[
          { to: '/admin/inquiries', label: 'Unanswered', current: !answered },
          { to: '/admin/inquiries?status=answered', label: 'Answered', current: answered },
        ]}
      />
      {inquiries.items.length === 0 ? (
        <EmptyState
          icon={Inbox}
          title={answered ? 'No answered inquiries yet' : 'Nobody is waiting for an answer'}
        />
      ) : (
        <Stack as="ul">
          {inquiries.items.map((inquiry) => (
            <InquiryCard key={inquiry.id} inquiry={inquiry} />
          ))}
        </Stack>
      )}
      <Pagination paged={inquiries} />
    </AdminShell>
  );
}
