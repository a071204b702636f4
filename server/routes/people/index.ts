import type { Site } from '../../site/site.ts';

export function peopleRoutes(_site: Site) {}
