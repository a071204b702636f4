import { searchDirectory } from '../../../domain/directory/search-directory.ts';
import type DirectoryPage from '../../../web/pages/account/directory/DirectoryPage.tsx';
import type { Site } from '../../site/site.ts';

export function directoryRoutes(site: Site) {
  site.page<typeof DirectoryPage>({
    path: '/directory',
    view: 'account/directory/DirectoryPage',
    access: 'signed-in',
    meta: { title: 'Member directory' },
    load({ ports, actor, query, page }) {
      const search = { text: query('q'), sector: query('sector'), county: query('county') };
      return searchDirectory(ports, actor, search, page);
    },
  });
}
