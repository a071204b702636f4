import { FIGURES_REFRESH, refreshFigures } from '../../domain/reports/work-out-figures.ts';
import type { Job } from './job.ts';

export const reportJobs: Job[] = [
  { name: 'refresh-figures', every: FIGURES_REFRESH, run: refreshFigures },
];
