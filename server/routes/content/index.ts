import type { Site } from '../../site/site.ts';
import { adminContent } from './admin-content.ts';
import { programPages } from './program-pages.ts';
import { storyPages } from './story-pages.ts';

export function contentRoutes(site: Site) {
  storyPages(site);
  programPages(site);
  adminContent(site);
}
