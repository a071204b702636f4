import type { Site } from '../../site/site.ts';

export function accountRoutes(_site: Site) {}
