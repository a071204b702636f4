import type { Job } from './job.ts';

export const paymentJobs: Job[] = [];
