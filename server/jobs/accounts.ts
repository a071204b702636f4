import { pruneExpired } from '../../domain/accounts/prune-expired.ts';
import { HOUR } from '../../domain/shared/time.ts';
import type { Job } from './job.ts';

export const accountJobs: Job[] = [{ name: 'prune-expired', every: HOUR, run: pruneExpired }];
