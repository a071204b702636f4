import { z } from 'zod';
import { buyMembership } from '../../../domain/payments/buy-membership.ts';
import { needsNoReview, reviewMembership } from '../../../domain/payments/review-membership.ts';
import { invalid } from '../../../domain/shared/result.ts';
import type MembershipCheckoutPage from '../../../web/pages/account/checkout/MembershipCheckoutPage.tsx';
import * as field from '../../site/fields.ts';
import { form, redirect, type Visit } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';
import { method } from './method-field.ts';

const review = ({ ports, actor, param, query }: Visit) =>
  reviewMembership(ports, actor, { tier: param('tier'), organizationId: query('organization') });

const choices = z.object({
  method,
  code: field.optional(field.line('the scholarship code'), ''),
  organizationName: field.optional(field.line('your organization’s name'), ''),
});

export function membershipCheckout(site: Site) {
  site.page<typeof MembershipCheckoutPage>({
    path: '/checkout/membership/:tier',
    view: 'account/checkout/MembershipCheckoutPage',
    access: 'signed-in',
    meta: ({ tier }) => ({ title: `Join: ${tier.name}` }),
    load: review,
    forms: {
      buy: form(choices, async (chosen, visit) => {
        const reviewed = await review(visit);
        if (!reviewed.ok) return reviewed;
        const { tier, organization } = reviewed.value;
        if (!chosen.method && !needsNoReview(reviewed.value)) return redirect(visit.url);
        if (chosen.method && organization?.canRename && !chosen.organizationName)
          return invalid('organizationName', 'Enter your organization’s name.');
        const next = await buyMembership(visit.ports, visit.actor, {
          tier: tier.id,
          method: chosen.method ?? 'card',
          code: chosen.code,
          organizationId: organization?.id,
          organizationName: chosen.organizationName,
        });
        return next.ok ? redirect(next.value) : next;
      }),
    },
  });
}
