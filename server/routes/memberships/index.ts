import type { Site } from '../../site/site.ts';

export function membershipRoutes(_site: Site) {}
