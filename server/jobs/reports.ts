import { refreshFigures } from '../../domain/reports/work-out-figures.ts';
import { MINUTE } from '../../domain/shared/time.ts';
import type { Job } from './job.ts';

// It looks often, so that figures are ready soon after an import has made the site large.
export const reportJobs: Job[] = [
  { name: 'refresh-figures', every: MINUTE / 6, run: refreshFigures },
];
