import { brotliCompressSync, constants, crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyRequest } from 'fastify';

export type Encoding = 'br' | 'gzip' | 'identity';

export const encodingFor = ({ headers }: FastifyRequest, offered: Encoding[]): Encoding =>
  negotiate(headers['accept-encoding'] ?? '', offered) ?? 'identity';

export const compressors: Record<Encoding, (body: Buffer) => Buffer> = {
  br: (body) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (body) => gzipSync(body),
  identity: (body) => body,
};

// One gzip stream in two writes. zlib's own stream takes four trips through the thread pool, which
// cost more than the compression and wait behind password hashing.

/** The stream's start, which a browser can read before the rest arrives. */
export const gzipStart = (start: Buffer) =>
  gzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH });

export function gzipRest(start: Buffer, rest: Buffer) {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(rest, crc32(start)));
  trailer.writeUInt32LE(start.length + rest.length, 4);
  return Buffer.concat([deflateRawSync(rest, { level: 2 }), trailer]);
}
