import { z } from 'zod';
import {
  listInquiries,
  markInquiry,
  statuses,
} from '../../../domain/inquiries/handle-inquiries.ts';
import { ok } from '../../../domain/shared/result.ts';
import type InquiriesPage from '../../../web/pages/admin/inquiries/InquiriesPage.tsx';
import { choice, id } from '../../site/fields.ts';
import { form, thenGo } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';

export function adminInquiries(site: Site) {
  site.page<typeof InquiriesPage>({
    path: '/admin/inquiries',
    view: 'admin/inquiries/InquiriesPage',
    access: 'staff',
    meta: { title: 'Inquiries' },
    async load({ ports, actor, query, page }) {
      const answered = query('status') === 'answered';
      const listed = await listInquiries(ports, actor, { answered, page });
      return listed.ok ? ok({ inquiries: listed.value, answered }) : listed;
    },
    forms: {
      mark: form(
        z.object({ id: id(), status: choice('a status', statuses) }),
        async (mark, { ports, actor, url }) => {
          const toast =
            mark.status === 'Deleted' ? 'Inquiry deleted.' : `Marked ${mark.status.toLowerCase()}.`;
          return thenGo(await markInquiry(ports, actor, mark), url, toast);
        },
      ),
    },
  });
}
