import { queueAnnouncementBatch } from '../../domain/announcements/send-announcement.ts';
import { inSteps, type Job } from './job.ts';

export const announcementJobs: Job[] = [
  { name: 'queue-announcements', every: 2000, run: inSteps(queueAnnouncementBatch) },
];
