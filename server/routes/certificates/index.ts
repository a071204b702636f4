import type { Site } from '../../site/site.ts';

export function certificateRoutes(_site: Site) {}
