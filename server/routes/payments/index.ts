import type { Site } from '../../site/site.ts';

export function paymentRoutes(_site: Site) {}
