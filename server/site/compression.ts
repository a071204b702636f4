import { PassThrough } from 'node:stream';
import { brotliCompressSync, constants, createGzip, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';

export type Encoding = 'br' | 'gzip' | 'identity';

export const encodingFor = ({ headers }: FastifyRequest, offered: Encoding[]): Encoding =>
  negotiate(headers['accept-encoding'] ?? '', offered) ?? 'identity';

export const compressors: Record<Encoding, (body: Buffer) => Buffer> = {
  br: (body) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (body) => gzipSync(body),
  identity: (body) => body,
};

/** A response body whose every write reaches the browser at once, compressed if it may be. */
export function openBody(reply: FastifyReply) {
  if (encodingFor(reply.request, ['gzip']) === 'identity') return new PassThrough();
  reply.header('content-encoding', 'gzip');
  return createGzip({ level: 3, flush: constants.Z_SYNC_FLUSH });
}
