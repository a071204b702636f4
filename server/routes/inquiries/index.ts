import type { Site } from '../../site/site.ts';

export function inquiryRoutes(_site: Site) {}
