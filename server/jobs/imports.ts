import { advanceImports } from '../../domain/imports/run-import.ts';
import { tidyImports } from '../../domain/imports/tidy-imports.ts';
import type { Job } from './job.ts';

export const importJobs: Job[] = [
  {
    name: 'run-imports',
    every: 500,
    async run(ports, stopping) {
      await advanceImports(ports, { stopping });
      await tidyImports(ports, { stopping });
    },
  },
];
