import type { Job } from './job.ts';

export const eventJobs: Job[] = [];
