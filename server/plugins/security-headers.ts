import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config/read-config.ts';

export async function securityHeaders(app: FastifyInstance, config: Config, dev: boolean) {
  const self = ["'self'"];
  const none = ["'none'"];
  // Browsers apply form-action to the redirect that takes a form's post to the payment page.
  const paymentPages = config.stripe?.apiUrl
    ? [config.stripe.apiUrl]
    : ['https://checkout.stripe.com', 'https://billing.stripe.com'];
  const directives = {
    defaultSrc: none,
    scriptSrc: self,
    styleSrc: self,
    fontSrc: self,
    connectSrc: self,
    imgSrc: [...self, 'data:'],
    baseUri: none,
    objectSrc: none,
    frameAncestors: none,
    formAction: [...self, ...(config.stripe ? paymentPages : [])],
  };
  await app.register(helmet, {
    // Hot reloading works through inline scripts and styles.
    contentSecurityPolicy: !dev && { useDefaults: false, directives },
    strictTransportSecurity: config.baseUrl?.startsWith('https:') ?? false,
    // With no-referrer, the site's own forms would send `Origin: null`.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
  });
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });
}
