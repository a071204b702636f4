import type { Job } from './job.ts';

export const importJobs: Job[] = [];
