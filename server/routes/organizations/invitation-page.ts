import { z } from 'zod';
import { acceptInvitation } from '../../../domain/organizations/accept-invitation.ts';
import { showInvitation } from '../../../domain/organizations/open-invitation.ts';
import { signUpInvited } from '../../../domain/organizations/sign-up-invited.ts';
import { ok, type Result } from '../../../domain/shared/result.ts';
import type InvitationPage from '../../../web/pages/account/team/InvitationPage.tsx';
import { form, redirect } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';
import { accountFields, deviceOf, replaceSession } from '../accounts/entry.ts';

const welcome = (accepted: Result<string>) =>
  accepted.ok ? redirect('/account/team', accepted.value) : accepted;

export function invitationPage(site: Site) {
  site.page<typeof InvitationPage>({
    path: '/invitations/:token',
    view: 'account/team/InvitationPage',
    access: 'anyone',
    meta: { title: 'Your invitation' },
    load: async ({ ports, actor, param }) =>
      ok({
        invitation: await showInvitation(ports, actor, param('token')),
        minLength: ports.deployment.minPasswordLength,
      }),
    forms: {
      accept: form(z.object({}), async (_input, { ports, actor, param }) =>
        welcome(await acceptInvitation(ports, actor, { token: param('token') })),
      ),
      'sign-up': form(
        z.object(accountFields).omit({ email: true }),
        async (details, visit) => {
          const token = visit.param('token');
          const joined = await signUpInvited(visit.ports, deviceOf(visit), { ...details, token });
          if (!joined.ok) return joined;
          await replaceSession(visit, joined.value.session);
          return welcome(joined.value.accepted);
        },
        { rate: 'passwords' },
      ),
    },
  });
}
