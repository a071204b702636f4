import type { Site } from '../../site/site.ts';

export function organizationRoutes(_site: Site) {}
