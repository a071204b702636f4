import type { Site } from '../../site/site.ts';

export function reportRoutes(_site: Site) {}
