import { queueAnnouncementBatch } from '../../domain/announcements/send-announcement.ts';
import type { Job } from './job.ts';

export const announcementJobs: Job[] = [
  {
    name: 'queue-announcements',
    every: 2000,
    async run(ports, stopping) {
      while (!stopping.aborted && (await queueAnnouncementBatch(ports)));
    },
  },
];
