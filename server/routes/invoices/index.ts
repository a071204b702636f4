import type { Site } from '../../site/site.ts';

export function invoiceRoutes(_site: Site) {}
