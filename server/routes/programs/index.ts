import type { Site } from '../../site/site.ts';
import { adminCatalog } from './admin-catalog.ts';
import { adminCodes } from './admin-codes.ts';
import { adminCohorts } from './admin-cohorts.ts';
import { adminRegistrants } from './admin-registrants.ts';
import { myPrograms } from './my-programs.ts';

export function programRoutes(site: Site) {
  myPrograms(site);
  adminCatalog(site);
  adminCohorts(site);
  adminRegistrants(site);
  adminCodes(site);
}
