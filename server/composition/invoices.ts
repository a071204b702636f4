import type { InvoicePorts } from '../../domain/invoices/ports.ts';
import type { Base } from './base.ts';

export const composeInvoices = (_base: Base): InvoicePorts => ({});
