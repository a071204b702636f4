import { oweReminders, sendNotices } from '../../domain/events/send-notices.ts';
import { inSteps, type Job } from './job.ts';

export const eventJobs: Job[] = [
  {
    name: 'mail-ticket-holders',
    every: 5000,
    async run(ports, stopping) {
      await oweReminders(ports);
      await inSteps(sendNotices)(ports, stopping);
    },
  },
];
