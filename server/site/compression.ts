import {
  brotliCompressSync,
  constants,
  crc32,
  deflateRawSync,
  gzipSync,
  type ZlibOptions,
} from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyRequest } from 'fastify';
import type { Piece } from '../../web/app/server-entry.tsx';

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

const deflate = (bytes: Buffer, options: ZlibOptions) =>
  deflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH, ...options });

// Setting up zlib's full window costs more than compressing a few kilobytes.
const SMALL = { length: 8192, options: { level: 2, windowBits: 12, memLevel: 5, chunkSize: 2048 } };
const keptBlocks = new WeakMap<Buffer, Buffer>();

function blockOf({ bytes, kept }: Piece) {
  if (!kept) return deflate(bytes, bytes.length < SMALL.length ? SMALL.options : { level: 2 });
  const block = keptBlocks.get(bytes) ?? deflate(bytes, { level: 9 });
  keptBlocks.set(bytes, block);
  return block;
}

export const bytesOf = (pieces: Piece[]) => pieces.map(({ bytes }) => bytes);

const LAST_BLOCK = deflateRawSync('');

/** The rest of the stream. Each piece is deflated apart, so a kept one is deflated only once. */
export function gzipRest(start: Buffer, rest: Piece[]) {
  const all = [start, ...bytesOf(rest)];
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(all.reduce((sum, bytes) => crc32(bytes, sum), 0));
  trailer.writeUInt32LE(
    all.reduce((sum, { length }) => sum + length, 0),
    4,
  );
  return Buffer.concat([...rest.map(blockOf), LAST_BLOCK, trailer]);
}
