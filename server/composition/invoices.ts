import { invoicePdfs } from '../../adapters/pdf/invoice-pdfs.ts';
import { sqliteInvoices } from '../../adapters/sqlite/invoices/invoices.ts';
import type { InvoicePorts } from '../../domain/invoices/ports.ts';
import type { Base } from './base.ts';

export const composeInvoices = ({ db }: Base): InvoicePorts => ({
  invoices: sqliteInvoices(db),
  invoicePdfs,
});
