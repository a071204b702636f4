import type { Site } from '../../site/site.ts';
import { exportPages } from './export-pages.ts';
import { importPages } from './import-pages.ts';

export function importRoutes(site: Site) {
  importPages(site);
  exportPages(site);
}
