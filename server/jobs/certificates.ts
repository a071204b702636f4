import type { Job } from './job.ts';

export const certificateJobs: Job[] = [];
