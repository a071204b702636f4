import cors from '@fastify/cors';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { z } from 'zod';
import { authenticate } from '../../domain/accounts/authenticate.ts';
import type { Ports } from '../../domain/ports.ts';
import { refuse, type Refusal, type Result } from '../../domain/shared/result.ts';
import type { AddressLimits } from './address-limits.ts';
import type { AddressRate, Visit } from './page.ts';
import { FAULT_MESSAGE, refusalBehind, refuseAccess, statusOf } from './refusals.ts';
import { visitBy } from './visit.ts';

export type Call = Omit<Visit, 'setSession'>;

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  access: 'anyone' | 'signed-in';
  rate?: AddressRate;
  /** An undefined value answers 204. */
  answer(body: unknown, call: Call): Promise<Result<object | void>>;
}

export const endpoint = <Input>(
  route: Omit<Endpoint, 'answer'>,
  schema: z.ZodType<Input>,
  handle: (input: Input, call: Call) => Promise<Result<object | void>>,
): Endpoint => ({
  ...route,
  async answer(body, call) {
    const parsed = schema.safeParse(body ?? {});
    if (parsed.success) return handle(parsed.data, call);
    return refuse('invalid', parsed.error.issues.map(({ message }) => message).join(' '));
  },
});

/** Endpoints that take bearer tokens from any origin, and never read a cookie. */
export interface JsonApi {
  prefix: string;
  endpoints: Endpoint[];
  failure(refusal: Refusal, status: number): object;
}

export async function addJsonApi(
  app: FastifyInstance,
  ports: Ports,
  limit: AddressLimits,
  api: JsonApi,
) {
  const fail = (reply: FastifyReply, refusal: Refusal, status = statusOf[refusal.kind]) =>
    reply.code(status).send(api.failure(refusal, status));

  await app.register(cors, { origin: '*', methods: ['GET', 'POST', 'PUT'], maxAge: 7200 });
  // Clients send a JSON content type with no body for calls that take nothing.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    '*',
    { parseAs: 'string' },
    (request, body, done) => void parseJson(request, body || '{}', done),
  );

  app.setNotFoundHandler((_request, reply) =>
    fail(reply, refuse('not-found', 'There is no such call.')),
  );
  app.setErrorHandler((error, request, reply) => {
    const refusal = refusalBehind(error);
    if (refusal) return fail(reply, refusal);
    request.log.error({ err: error }, 'call failed');
    return fail(reply, refuse('unavailable', FAULT_MESSAGE), 500);
  });

  for (const route of api.endpoints) {
    app.route({
      method: route.method,
      url: route.path,
      config: { access: route.access },
      async handler(request, reply) {
        const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
        const call = visitBy(ports, await authenticate(ports, 'api', token), request);
        const stopped =
          refuseAccess(call.actor, route.access) ??
          (route.rate && (await limit(request, route.rate)));
        const result = stopped ?? (await route.answer(request.body, call));
        if (!result.ok) return fail(reply, result);
        return reply.code(result.value ? 200 : 204).send(result.value);
      },
    });
  }
}
