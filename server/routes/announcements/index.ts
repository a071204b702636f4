import type { Site } from '../../site/site.ts';

export function announcementRoutes(_site: Site) {}
