import type { CertificatePorts } from '../../domain/certificates/ports.ts';
import type { Base } from './base.ts';

export const composeCertificates = (_base: Base): CertificatePorts => ({});
