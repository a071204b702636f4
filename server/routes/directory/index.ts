import type { Site } from '../../site/site.ts';

export function directoryRoutes(_site: Site) {}
