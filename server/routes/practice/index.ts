import type { Site } from '../../site/site.ts';

export function practiceRoutes(_site: Site) {}
