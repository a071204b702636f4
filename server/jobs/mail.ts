import { deliverMail } from '../../domain/mail/deliver-mail.ts';
import type { Job } from './job.ts';

export const mailJobs: Job[] = [
  {
    name: 'deliver-mail',
    every: 1000,
    async run(ports, stopping) {
      while (!stopping.aborted && (await deliverMail(ports)));
    },
  },
];
