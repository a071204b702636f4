import { hasRole, personOf, type Actor } from '../accounts/actor.ts';
import type { Attachment } from '../mail/message.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { notFound, ok, refuse, type Result } from '../shared/result.ts';
import { certificateFile } from './certificate-file.ts';

export async function downloadCertificate(
  ports: Needs<'certificates'> & NeedsOf<typeof certificateFile>,
  actor: Actor,
  code: string,
): Promise<Result<Attachment>> {
  const certificate = await ports.certificates.find(code);
  if (!certificate || !(certificate.personId === personOf(actor)?.id || hasRole(actor, 'staff')))
    return notFound('certificate');
  if (certificate.status !== 'valid')
    return refuse(
      'forbidden',
      'This certificate is no longer valid. Contact us if that is a mistake.',
    );
  return ok(await certificateFile(ports, certificate));
}
