import { History } from 'lucide-react';
import { formatDateTime } from '../../../../domain/shared/time-text.ts';
import type { AuditEntry, Snapshot } from '../../../../domain/staff/audit.ts';
import { CellNote, EmptyState, Table, Text, unbroken } from '../../../components/index.ts';

function spelled(value: Snapshot[string]) {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return value === null || value === '' ? 'none' : String(value);
}

/** One side of a change, leaving out what is the same on the other. */
function Side({ values, other }: { values: Snapshot; other: Snapshot }) {
  const changed = Object.entries(values).filter(([name, value]) => other[name] !== value);
  if (changed.length === 0) return null;
  return (
    <Text size="sm" lines>
      {changed.map(([name, value]) => `${name}: ${spelled(value)}`).join('\n')}
    </Text>
  );
}

export const AuditTable = ({ entries }: { entries: AuditEntry[] }) => (
  <Table
    caption="Changes by staff"
    rows={entries}
    rowKey={({ id }) => id}
    empty={
      <EmptyState icon={History} title="No changes yet">
        Every change by staff is recorded here.
      </EmptyState>
    }
    columns={[
      {
        header: 'What',
        cell: ({ action, subject }) => (
          <>
            {action}
            <CellNote>{subject}</CellNote>
          </>
        ),
      },
      {
        header: 'By',
        cell: ({ actorName, at }) => (
          <>
            {actorName}
            <CellNote>{unbroken(formatDateTime(at))}</CellNote>
          </>
        ),
      },
      { header: 'Before', cell: ({ before, after }) => <Side values={before} other={after} /> },
      { header: 'After', cell: ({ before, after }) => <Side values={after} other={before} /> },
    ]}
  />
);
