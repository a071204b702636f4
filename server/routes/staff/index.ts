import type { Site } from '../../site/site.ts';

export function staffRoutes(_site: Site) {}
