import type { Site } from '../../site/site.ts';
import { adminOrganizations } from './admin-organizations.ts';
import { invitationPage } from './invitation-page.ts';
import { teamPage } from './team-page.ts';

export function organizationRoutes(site: Site) {
  teamPage(site);
  invitationPage(site);
  adminOrganizations(site);
}
