import type { Site } from '../../site/site.ts';
import { mailStatusRoute } from './mail-status.ts';
import { practiceOutboxRoutes } from './practice-outbox.ts';

export function mailRoutes(site: Site) {
  mailStatusRoute(site);
  if (site.product.config.mode === 'practice') practiceOutboxRoutes(site);
}
