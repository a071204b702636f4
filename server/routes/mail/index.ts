import type { Site } from '../../site/site.ts';

export function mailRoutes(_site: Site) {}
