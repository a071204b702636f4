import type { Site } from '../../site/site.ts';

export function eventRoutes(_site: Site) {}
