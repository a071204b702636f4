import { issueCertificates } from '../../domain/certificates/issue-certificates.ts';
import { MINUTE } from '../../domain/shared/time.ts';
import type { Job } from './job.ts';

export const certificateJobs: Job[] = [
  { name: 'issue-certificates', every: 10 * MINUTE, run: issueCertificates },
];
