import type { Site } from '../../site/site.ts';
import { accountInvoices } from './account-invoices.ts';
import { adminInvoices } from './admin-invoices.ts';
import { invoiceCheckout } from './invoice-checkout.ts';
import { sharedInvoice } from './shared-invoice.ts';

export function invoiceRoutes(site: Site) {
  invoiceCheckout(site);
  accountInvoices(site);
  sharedInvoice(site);
  adminInvoices(site);
}
