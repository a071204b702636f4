import type { Needs } from '../ports.ts';
import { ok, refuse, type Result } from '../shared/result.ts';
import { readCode, type Certificate } from './certificate.ts';

export type Printed = Omit<Certificate, 'cohortId' | 'personId' | 'threshold' | 'status'>;

/** One that is no longer valid names nobody. */
export type Verification =
  ({ valid: true } & Printed) | ({ valid: false } & Pick<Certificate, 'code' | 'changedAt'>);

/** Open to anyone who has the number. */
export async function verifyCertificate(
  { certificates }: Needs<'certificates'>,
  typed: string,
): Promise<Result<Verification>> {
  const found = await certificates.find(readCode(typed));
  if (!found)
    return refuse('not-found', 'No certificate has that number. Check it against the certificate.');
  const { cohortId: _cohort, personId: _person, threshold: _threshold, status, ...printed } = found;
  if (status === 'valid') return ok({ valid: true, ...printed });
  return ok({ valid: false, code: found.code, changedAt: found.changedAt });
}
