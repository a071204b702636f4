import type { Job } from './job.ts';
import { accountJobs } from './accounts.ts';
import { announcementJobs } from './announcements.ts';
import { certificateJobs } from './certificates.ts';
import { eventJobs } from './events.ts';
import { importJobs } from './imports.ts';
import { invoiceJobs } from './invoices.ts';
import { mailJobs } from './mail.ts';
import { paymentJobs } from './payments.ts';
import { programJobs } from './programs.ts';
import { reportJobs } from './reports.ts';

export const jobs: Job[] = [
  ...accountJobs,
  ...announcementJobs,
  ...certificateJobs,
  ...eventJobs,
  ...importJobs,
  ...invoiceJobs,
  ...mailJobs,
  ...paymentJobs,
  ...programJobs,
  ...reportJobs,
];
