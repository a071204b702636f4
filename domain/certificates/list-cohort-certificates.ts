import { refuseBelow, type Actor } from '../accounts/actor.ts';
import type { Needs } from '../ports.ts';
import { notFound, ok } from '../shared/result.ts';

export async function listCohortCertificates(
  { certificates, cohorts, clock }: Needs<'certificates' | 'cohorts' | 'clock'>,
  actor: Actor,
  { cohortId, page }: { cohortId: string; page: number },
) {
  const refusal = refuseBelow(actor, 'staff');
  if (refusal) return refusal;
  const cohort = await cohorts.find(cohortId, clock.now());
  if (!cohort) return notFound('cohort');
  const ended = cohort.status !== 'canceled' && cohort.endsAt <= clock.now();
  return ok({ cohort, ended, certificates: await certificates.listFor(cohortId, page) });
}
