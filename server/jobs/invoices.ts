import { remindOverdue } from '../../domain/invoices/remind-overdue.ts';
import { sendRenewalInvoices } from '../../domain/invoices/send-renewal-invoices.ts';
import { HOUR } from '../../domain/shared/time.ts';
import type { Job } from './job.ts';

export const invoiceJobs: Job[] = [
  { name: 'send-renewal-invoices', every: HOUR, run: sendRenewalInvoices },
  { name: 'remind-overdue-invoices', every: HOUR, run: remindOverdue },
];
