import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Ports } from '../../domain/ports.ts';

export const TOAST_COOKIE = 'gain_toast';

/** Carries a word of success across a redirect. It is sealed so that nobody else can word it. */
export function leaveToast({ secrets }: Ports, reply: FastifyReply, toast: string) {
  reply.setCookie(TOAST_COOKIE, secrets.seal('toast', toast.slice(0, 500)), { maxAge: 60 });
}

export function takeToast({ secrets }: Ports, request: FastifyRequest, reply: FastifyReply) {
  const sealed = request.cookies[TOAST_COOKIE];
  if (!sealed) return null;
  reply.clearCookie(TOAST_COOKIE);
  return secrets.unseal('toast', sealed);
}
