import type { Job } from './job.ts';

export const accountJobs: Job[] = [];
