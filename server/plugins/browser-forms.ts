import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import secureSession from '@fastify/secure-session';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SESSION_LIFETIME } from '../../domain/accounts/session.ts';
import { refuse } from '../../domain/shared/result.ts';
import { cookieName } from '../site/cookie-name.ts';
import type { PageTools } from '../site/page-routes.ts';
import { browserVisit } from '../site/visit.ts';

/** Browsers always say where a post came from. A post with no such header has no victim's cookie. */
function isCrossSite({ headers, host }: FastifyRequest, baseUrl: string) {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  const { origin } = headers;
  return origin !== undefined && origin !== baseUrl && URL.parse(origin)?.host !== host;
}

const crossSite = refuse(
  'forbidden',
  'That form was sent from another site, so we did nothing. Open the page here and try again.',
);

/** Cookies, form bodies and the refusal of cross-site posts, for pages only. */
export async function browserForms(app: FastifyInstance, { product, answer }: PageTools) {
  const { ports, keyring } = product;
  const secure = ports.deployment.baseUrl.startsWith('https:');
  const attributes = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
  const seconds = SESSION_LIFETIME / 1000;

  await app.register(cookie, { parseOptions: attributes });
  await app.register(secureSession, {
    key: keyring,
    cookieName: cookieName(ports.deployment, 'session'),
    expiry: seconds,
    cookie: { ...attributes, maxAge: seconds },
  });
  app.removeAllContentTypeParsers();
  await app.register(formbody);
  await app.register(multipart, { throwFileSizeLimit: false });

  app.addHook('onRequest', async (request, reply) => {
    if (request.method !== 'POST' || !isCrossSite(request, ports.deployment.baseUrl))
      return undefined;
    return answer.turnAway(reply, await browserVisit(ports, request), crossSite);
  });
}
