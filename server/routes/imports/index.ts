import type { Site } from '../../site/site.ts';

export function importRoutes(_site: Site) {}
