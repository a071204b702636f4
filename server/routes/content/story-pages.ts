import { ok } from '../../../domain/shared/result.ts';
import type AboutPage from '../../../web/pages/public/content/AboutPage.tsx';
import type { Site } from '../../site/site.ts';

export function storyPages(site: Site) {
  site.page<typeof AboutPage>({
    path: '/about',
    view: 'public/content/AboutPage',
    access: 'anyone',
    shared: true,
    meta: {
      title: 'About',
      description:
        'The mission, vision and values of G.A.I.N., the statewide network that helps Georgia’s community leaders get ready for AI.',
    },
    load: async ({ ports }) => ok({ leadership: (await ports.content.story()).leadership }),
  });
}
