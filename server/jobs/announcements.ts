import type { Job } from './job.ts';

export const announcementJobs: Job[] = [];
