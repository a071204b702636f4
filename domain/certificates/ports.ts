export interface CertificatePorts {}
