import type { Site } from '../../site/site.ts';
import { adminContent } from './admin-content.ts';
import { storyPages } from './story-pages.ts';

export function contentRoutes(site: Site) {
  storyPages(site);
  adminContent(site);
}
