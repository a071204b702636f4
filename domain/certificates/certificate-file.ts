import type { Attachment } from '../mail/message.ts';
import type { Needs } from '../ports.ts';
import { verificationPath, type Certificate } from './certificate.ts';

export async function certificateFile(
  ports: Needs<'drawCertificate' | 'qrCodes' | 'deployment'>,
  certificate: Certificate,
): Promise<Attachment> {
  const verificationUrl = ports.deployment.baseUrl + verificationPath(certificate.code);
  const qrCode = await ports.qrCodes.png(verificationUrl);
  return {
    filename: `certificate-${certificate.code}.pdf`,
    contentType: 'application/pdf',
    content: await ports.drawCertificate({ certificate, verificationUrl, qrCode }),
  };
}
