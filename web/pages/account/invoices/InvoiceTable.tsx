import type { ReactNode } from 'react';
import { stateNames, type InvoiceState } from '../../../../domain/invoices/invoice.ts';
import type { ListedInvoice } from '../../../../domain/invoices/list-invoices.ts';
import { formatAmount } from '../../../../domain/shared/money.ts';
import { formatShortDay } from '../../../../domain/shared/time-text.ts';
import { Badge, CellNote, Table, TextLink } from '../../../components/index.ts';

const tones = { open: 'info', overdue: 'critical', paid: 'positive', void: 'neutral' } as const;

export const StateBadge = ({ state }: { state: InvoiceState }) => (
  <Badge tone={tones[state]}>{stateNames[state]}</Badge>
);

interface Props {
  invoices: ListedInvoice[];
  pathOf: (id: string) => string;
  empty: ReactNode;
}

export const InvoiceTable = ({ invoices, pathOf, empty }: Props) => (
  <Table
    caption="Invoices"
    rows={invoices}
    rowKey={({ id }) => id}
    empty={empty}
    columns={[
      {
        header: 'Invoice',
        cell: ({ id, number }) => <TextLink to={pathOf(id)}>{number}</TextLink>,
      },
      {
        header: 'Billed to',
        cell: ({ billedTo, item }) => (
          <>
            {billedTo}
            <CellNote>{item}</CellNote>
          </>
        ),
      },
      { header: 'Due', cell: ({ dueOn }) => formatShortDay(dueOn) },
      { header: 'Status', cell: ({ state }) => <StateBadge state={state} /> },
      { header: 'Total', align: 'end', cell: ({ total }) => formatAmount(total) },
    ]}
  />
);
