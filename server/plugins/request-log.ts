import type { FastifyInstance } from 'fastify';

/** One line per request. It names the route's pattern, since paths and queries can hold tokens. */
export function requestLog(app: FastifyInstance) {
  app.addHook('onResponse', (request, reply, done) => {
    const { method, ip, routeOptions } = request;
    const ms = Math.round(reply.elapsedTime);
    request.log.info({ method, route: routeOptions.url, status: reply.statusCode, ms, ip });
    done();
  });
}
