import type { Site } from '../../site/site.ts';
import { peoplePages } from './people-pages.ts';
import { personPage } from './person-page.ts';

export function peopleRoutes(site: Site) {
  peoplePages(site);
  personPage(site);
}
