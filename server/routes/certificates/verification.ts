import { z } from 'zod';
import { verificationPath } from '../../../domain/certificates/certificate.ts';
import {
  confirmHolder,
  verifyCertificate,
} from '../../../domain/certificates/verify-certificate.ts';
import { invalid, ok } from '../../../domain/shared/result.ts';
import type LookUpPage from '../../../web/pages/public/certificates/LookUpPage.tsx';
import type VerificationPage from '../../../web/pages/public/certificates/VerificationPage.tsx';
import * as field from '../../site/fields.ts';
import { form, redirect } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';

export function verification(site: Site) {
  site.page<typeof LookUpPage>({
    path: '/certificates',
    view: 'public/certificates/LookUpPage',
    access: 'anyone',
    meta: { title: 'Verify a certificate' },
    load: () => ok({}),
    forms: {
      verify: form(
        z.object({ code: field.line('the certificate number') }),
        async ({ code }, { ports }) => {
          const found = await verifyCertificate(ports, code);
          return found.ok
            ? redirect(verificationPath(found.value.code))
            : invalid('code', found.message);
        },
      ),
    },
  });

  site.page<typeof VerificationPage>({
    path: '/certificates/:code',
    view: 'public/certificates/VerificationPage',
    access: 'anyone',
    meta: { title: 'Certificate verification' },
    async load({ ports, param, query }) {
      const found = await verifyCertificate(ports, param('code'), query('key'));
      return found.ok ? ok({ certificate: found.value }) : found;
    },
    forms: {
      holder: form(
        z.object({ holderName: field.line('the name on the certificate') }),
        async ({ holderName }, { ports, param }) => {
          const link = await confirmHolder(ports, param('code'), holderName);
          return link.ok ? redirect(link.value) : link;
        },
      ),
    },
  });
}
