import type { Job } from './job.ts';

export const organizationJobs: Job[] = [];
