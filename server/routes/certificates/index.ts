import type { Site } from '../../site/site.ts';
import { adminCertificates } from './admin-certificates.ts';
import { ownCertificates } from './own-certificates.ts';
import { verification } from './verification.ts';

export function certificateRoutes(site: Site) {
  verification(site);
  ownCertificates(site);
  adminCertificates(site);
}
