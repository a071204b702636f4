import { countyNamed } from '../../../domain/directory/counties.ts';
import { addPerson } from '../../../domain/people/add-person.ts';
import { listPeople } from '../../../domain/people/list-people.ts';
import { isGroup } from '../../../domain/people/people-filter.ts';
import { ok } from '../../../domain/shared/result.ts';
import { searchWords } from '../../../domain/shared/search-words.ts';
import type NewPersonPage from '../../../web/pages/admin/people/NewPersonPage.tsx';
import type PeoplePage from '../../../web/pages/admin/people/PeoplePage.tsx';
import * as field from '../../site/fields.ts';
import { form, redirect } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';
import { detailFields } from './detail-fields.ts';

const newPerson = detailFields.extend({ email: field.email('their email address') });

export function peoplePages(site: Site) {
  site.page<typeof PeoplePage>({
    path: '/admin/people',
    view: 'admin/people/PeoplePage',
    access: 'staff',
    meta: { title: 'People' },
    async load({ ports, actor, query, page }) {
      const group = query('show');
      const filter = {
        words: searchWords(query('q')),
        group: isGroup(group) ? group : null,
        county: countyNamed(query('county')) ?? null,
      };
      const place = { page, before: query('before'), after: query('after') };
      const listed = await listPeople(ports, actor, filter, place);
      return listed.ok ? ok({ people: listed.value }) : listed;
    },
  });

  site.page<typeof NewPersonPage>({
    path: '/admin/people/new',
    view: 'admin/people/NewPersonPage',
    access: 'staff',
    meta: { title: 'Add a person' },
    load: () => ok({}),
    forms: {
      add: form(newPerson, async (details, { ports, actor }) => {
        const added = await addPerson(ports, actor, details);
        return added.ok ? redirect(`/admin/people/${added.value.id}`, 'Person added.') : added;
      }),
    },
  });
}
