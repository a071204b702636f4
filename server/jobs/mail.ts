import { deliverMail } from '../../domain/mail/deliver-mail.ts';
import { inSteps, type Job } from './job.ts';

export const mailJobs: Job[] = [{ name: 'deliver-mail', every: 1000, run: inSteps(deliverMail) }];
