import { invoiceNumber } from '../../../domain/invoices/invoice.ts';
import { downloadInvoiceFile, showSharedInvoice } from '../../../domain/invoices/show-invoice.ts';
import { ok } from '../../../domain/shared/result.ts';
import type SharedInvoicePage from '../../../web/pages/account/invoices/SharedInvoicePage.tsx';
import type { Site } from '../../site/site.ts';

export function sharedInvoice(site: Site) {
  site.page<typeof SharedInvoicePage>({
    path: '/invoices/:token',
    view: 'account/invoices/SharedInvoicePage',
    access: 'anyone',
    meta: ({ invoice }) => ({ title: `Invoice ${invoiceNumber(invoice)}` }),
    load: ({ ports, param }) => showSharedInvoice(ports, param('token')),
  });

  site.download({
    path: '/invoices/:token/:name',
    access: 'anyone',
    rate: 'pdfs',
    async load({ ports, param }) {
      const file = await downloadInvoiceFile(ports, { token: param('token'), name: param('name') });
      if (!file.ok) return file;
      const { contentType, filename, content } = file.value;
      return ok({ type: contentType, filename, body: content });
    },
  });
}
