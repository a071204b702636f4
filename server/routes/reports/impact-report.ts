import { z } from 'zod';
import { startOfLastTwelveMonths } from '../../../domain/reports/period.ts';
import { reportImpact } from '../../../domain/reports/report-impact.ts';
import { ok, refuse } from '../../../domain/shared/result.ts';
import { dayOf } from '../../../domain/shared/time.ts';
import type ImpactReportPage from '../../../web/pages/admin/reports/ImpactReportPage.tsx';
import * as field from '../../site/fields.ts';
import type { Site } from '../../site/site.ts';

const days = z.object({ from: field.day('the first day'), to: field.day('the last day') });

export function impactReportRoute(site: Site) {
  site.page<typeof ImpactReportPage>({
    path: '/admin/report',
    view: 'admin/reports/ImpactReportPage',
    access: 'staff',
    meta: { title: 'Impact report' },
    async load({ ports, actor, query }) {
      const now = ports.clock.now();
      const range = {
        from: query('from') || startOfLastTwelveMonths(now),
        to: query('to') || dayOf(now),
      };
      const [mistake] = days.safeParse(range).error?.issues ?? [];
      const report = mistake
        ? refuse('invalid', mistake.message)
        : await reportImpact(ports, actor, range.from, range.to);
      return report.ok || report.kind === 'invalid' ? ok({ ...range, report }) : report;
    },
  });
}
