import type { Job } from './job.ts';

export const programJobs: Job[] = [];
