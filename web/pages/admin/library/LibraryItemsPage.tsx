import { BookOpen, Plus } from 'lucide-react';
import type { ShelvedEntry } from '../../../../domain/library/list-library.ts';
import type { Paged } from '../../../../domain/shared/paging.ts';
import {
  Badge,
  ButtonLink,
  EmptyState,
  Notice,
  Pagination,
  Table,
  TextLink,
} from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';

export default function LibraryItemsPage({ library }: { library: Paged<ShelvedEntry> }) {
  const missing = library.items.filter(({ ready }) => !ready).length;
  return (
    <AdminShell
      title="Library"
      lead="Files and links, and who may open each."
      actions={
        <ButtonLink to="/admin/library/new" icon={Plus}>
          Add an item
        </ButtonLink>
      }
    >
      {missing > 0 && (
        <Notice
          tone="caution"
          title={`${missing} of these ${missing === 1 ? 'has' : 'have'} no file or link yet`}
        >
          Open an item to upload its file. The toolkit’s page tells buyers which of its items are
          missing.
        </Notice>
      )}
      <Table
        caption="Library items"
        rows={library.items}
        rowKey={({ id }) => id}
        empty={<EmptyState icon={BookOpen} title="The library is empty" />}
        columns={[
          {
            header: 'Item',
            cell: ({ id, title }) => <TextLink to={`/admin/library/${id}`}>{title}</TextLink>,
          },
          {
            header: 'Open to',
            cell: ({ programId, shelf }) => (programId ? `Buyers of ${shelf}` : shelf),
          },
          {
            header: 'Content',
            cell: ({ ready, content }) =>
              ready ? content : <Badge tone="caution">{content}</Badge>,
          },
        ]}
      />
      <Pagination paged={library} />
    </AdminShell>
  );
}
