import { z } from 'zod';
import {
  ownUnsubscribePath,
  setSubscription,
  showSubscription,
} from '../../../domain/announcements/subscription.ts';
import type SubscriptionPage from '../../../web/pages/account/announcements/SubscriptionPage.tsx';
import * as field from '../../site/fields.ts';
import { form, redirect, stay } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';

export function subscriptionPages(site: Site) {
  site.page<typeof SubscriptionPage>({
    path: '/unsubscribe/:token',
    view: 'account/announcements/SubscriptionPage',
    access: 'anyone',
    meta: { title: 'Announcements' },
    load: ({ ports, param }) => showSubscription(ports, param('token')),
    // A mail provider's one-click post names no form and follows no redirect, so this is the only
    // form, it unsubscribes unless told otherwise, and it answers with the page.
    forms: {
      choose: form(z.object({ subscribe: field.checkbox() }), async (input, { ports, param }) => {
        const chosen = await setSubscription(ports, param('token'), input.subscribe);
        return chosen.ok ? stay({}) : chosen;
      }),
    },
  });

  site.download({
    path: '/account/announcements',
    access: 'signed-in',
    load({ ports, actor }) {
      const path = ownUnsubscribePath(ports, actor);
      return path.ok ? redirect(path.value) : path;
    },
  });
}
