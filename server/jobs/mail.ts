import type { Job } from './job.ts';

export const mailJobs: Job[] = [];
