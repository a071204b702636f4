import type { Needs } from '../ports.ts';
import { openAmong, type OpenCohort } from './cohort.ts';

/** The cohorts that a buyer can still join, earliest first. */
export async function openCohorts(
  { cohorts, clock }: Needs<'cohorts' | 'clock'>,
  programId: string,
): Promise<OpenCohort[]> {
  const now = clock.now();
  const own = (await cohorts.scheduled(now)).filter((cohort) => cohort.programId === programId);
  return openAmong(own, now);
}
