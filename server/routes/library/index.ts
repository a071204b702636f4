import type { Site } from '../../site/site.ts';
import { adminLibrary } from './admin-library.ts';
import { reading } from './reading.ts';

export function libraryRoutes(site: Site) {
  reading(site);
  adminLibrary(site);
}
