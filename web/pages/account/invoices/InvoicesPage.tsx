import { FileText } from 'lucide-react';
import { invoicePath } from '../../../../domain/invoices/invoice.ts';
import type { ListedInvoice } from '../../../../domain/invoices/list-invoices.ts';
import type { Paged } from '../../../../domain/shared/paging.ts';
import { EmptyState, Pagination } from '../../../components/index.ts';
import { AccountShell } from '../../../layout/AccountShell.tsx';
import { InvoiceTable } from './InvoiceTable.tsx';

export default function InvoicesPage({ invoices }: { invoices: Paged<ListedInvoice> }) {
  return (
    <AccountShell title="Invoices" lead="Yours, and those of any organization that you manage.">
      <InvoiceTable
        invoices={invoices.items}
        pathOf={invoicePath}
        empty={
          <EmptyState icon={FileText} title="No invoices yet">
            You can buy any membership or program by invoice, and pay by check or transfer.
          </EmptyState>
        }
      />
      <Pagination paged={invoices} />
    </AccountShell>
  );
}
