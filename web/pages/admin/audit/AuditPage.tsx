import type { Paged } from '../../../../domain/shared/paging.ts';
import type { AuditEntry } from '../../../../domain/staff/audit.ts';
import { Pagination } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { AuditTable } from './AuditTable.tsx';

export default function AuditPage({ entries }: { entries: Paged<AuditEntry> }) {
  return (
    <AdminShell title="Audit log" lead="Who changed what, and when. Nobody can edit it.">
      <AuditTable entries={entries.items} />
      <Pagination paged={entries} />
    </AdminShell>
  );
}
