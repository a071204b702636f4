import type { Site } from '../../site/site.ts';
import { dashboardRoute } from './dashboard.ts';
import { impactReportRoute } from './impact-report.ts';

export function reportRoutes(site: Site) {
  dashboardRoute(site);
  impactReportRoute(site);
}
