import type { Site } from '../../site/site.ts';

export function libraryRoutes(_site: Site) {}
