import type { Site } from '../../site/site.ts';

export function programRoutes(_site: Site) {}
