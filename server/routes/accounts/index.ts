import type { Site } from '../../site/site.ts';
import { authPage } from './auth-page.ts';
import { confirmationLinks } from './confirmation-links.ts';
import { passwordLinks } from './password-links.ts';

export function accountRoutes(site: Site) {
  authPage(site);
  passwordLinks(site);
  confirmationLinks(site);
}
