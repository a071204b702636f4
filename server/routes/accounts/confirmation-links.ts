import { z } from 'zod';
import { confirmByLink, showConfirmation } from '../../../domain/accounts/confirm-address.ts';
import { takeNewAddress } from '../../../domain/accounts/new-address.ts';
import type ConfirmPage from '../../../web/pages/public/accounts/ConfirmPage.tsx';
import { form, thenGo } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';
import { orDeadLink } from './entry.ts';

const links = [
  ['confirm', confirmByLink, 'Your address is confirmed.'],
  ['new-address', takeNewAddress, 'Your address is changed.'],
] as const;

export function confirmationLinks(site: Site) {
  for (const [purpose, act, toast] of links) {
    site.page<typeof ConfirmPage>({
      path: `/auth/${purpose}/:token`,
      view: 'public/accounts/ConfirmPage',
      access: 'anyone',
      meta: { title: 'Confirm your address' },
      load: async ({ ports, actor, param }) =>
        orDeadLink(await showConfirmation(ports, actor, purpose, param('token'))),
      forms: {
        confirm: form(
          z.object({}),
          async (_, { ports, actor, param }) =>
            thenGo(await act(ports, actor, param('token')), '/account', toast),
          { access: 'signed-in' },
        ),
      },
    });
  }
}
