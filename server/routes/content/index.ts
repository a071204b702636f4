import type { Site } from '../../site/site.ts';

export function contentRoutes(_site: Site) {}
