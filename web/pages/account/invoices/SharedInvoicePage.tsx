import { invoiceNumber, invoicePath } from '../../../../domain/invoices/invoice.ts';
import type { InvoiceView } from '../../../../domain/invoices/show-invoice.ts';
import { Page, Text, TextLink } from '../../../components/index.ts';
import { InvoiceSheet, InvoiceSummary } from './InvoiceSheet.tsx';

export default function SharedInvoicePage(view: InvoiceView) {
  const { invoice } = view;
  return (
    <Page width="medium" title={`Invoice ${invoiceNumber(invoice)}`} lead={invoice.billing.name}>
      <InvoiceSummary view={view} />
      <InvoiceSheet view={view} />
      {invoice.status === 'open' && (
        <Text size="sm" tone="muted">
          Need a purchase order number on it, or other details? The buyer can{' '}
          <TextLink to={invoicePath(invoice.id)}>correct it in their account</TextLink>, or you can{' '}
          <TextLink to="/contact">contact us</TextLink>.
        </Text>
      )}
    </Page>
  );
}
