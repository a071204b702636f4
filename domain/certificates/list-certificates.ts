import { requireSignIn, type Actor } from '../accounts/actor.ts';
import type { Needs } from '../ports.ts';
import { ok, type Result } from '../shared/result.ts';
import type { Certificate } from './certificate.ts';

/** The signed-in person's own, newest first. */
export async function listCertificates(
  { certificates }: Needs<'certificates'>,
  actor: Actor,
): Promise<Result<Certificate[]>> {
  const signedIn = requireSignIn(actor);
  return signedIn.ok ? ok(await certificates.ofPerson(signedIn.value.person.id)) : signedIn;
}
