import type { Job } from './job.ts';

export const invoiceJobs: Job[] = [];
