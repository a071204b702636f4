import type { Site } from '../../site/site.ts';
import { adminAnnouncements } from './admin-announcements.ts';
import { subscriptionPages } from './subscription.ts';

export function announcementRoutes(site: Site) {
  adminAnnouncements(site);
  subscriptionPages(site);
}
