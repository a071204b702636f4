import { hash } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../domain/shared/time.ts';
import type { Product } from '../composition/open-product.ts';
import { wantsPayload } from '../site/answers.ts';
import { compressors, encodingFor, type Encoding } from '../site/compression.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    shared?: boolean;
  }
  interface FastifyRequest {
    /** Set when the finished page may answer other signed-out visitors too. */
    keepCopy: ((body: Buffer) => void) | null;
  }
}

type Headers = Record<string, string | number | string[] | undefined>;

interface Copy {
  validFor: string;
  body: Buffer;
  headers: Headers;
  encoded: Partial<Record<Encoding, { body: Buffer; headers: Headers }>>;
}

function copyOf(reply: FastifyReply, body: Buffer, validFor: string): Copy {
  const {
    'content-encoding': _encoding,
    'transfer-encoding': _chunked,
    ...sent
  } = reply.getHeaders();
  const etag = `W/"${hash('sha1', body, 'base64url')}"`;
  const headers = {
    ...sent,
    etag,
    'cache-control': 'private, no-cache',
    vary: 'accept, accept-encoding, cookie',
  };
  return { validFor, body, headers, encoded: {} };
}

function encode({ body, headers }: Copy, encoding: Encoding) {
  const bytes = compressors[encoding](body);
  const label = encoding === 'identity' ? {} : { 'content-encoding': encoding };
  return { body: bytes, headers: { ...headers, ...label, 'content-length': bytes.length } };
}

function answerWith(copy: Copy, request: FastifyRequest, reply: FastifyReply) {
  const { raw } = reply.hijack();
  if (request.headers['if-none-match'] === copy.headers['etag'])
    return raw.writeHead(304, copy.headers).end();
  const encoding = encodingFor(request, ['br', 'gzip']);
  const { body, headers } = (copy.encoded[encoding] ??= encode(copy, encoding));
  return raw.writeHead(200, headers).end(body);
}

/**
 * Answers signed-out visitors from an earlier render, security headers included. A copy dies with
 * any change of data, so no price is stale, and with the minute, in which events are timed.
 */
export function pageCache(app: FastifyInstance, { revision, clock }: Product) {
  const copies = new LRUCache<string, Copy>({ max: 200 });
  app.decorateRequest('keepCopy', null);
  app.addHook('onRequest', (request, reply, done) => {
    // Any cookie of ours, a session's or a toast's, makes the page that visitor's own.
    const personal = request.headers.cookie?.includes('gain_');
    if (personal || request.method !== 'GET' || !request.routeOptions.config.shared) return done();
    const key = `${wantsPayload(request) ? 'payload' : 'html'} ${request.url}`;
    const validFor = `${revision()} ${Math.floor(clock.now() / MINUTE)}`;
    const copy = copies.get(key);
    if (copy?.validFor === validFor) return void answerWith(copy, request, reply);
    request.keepCopy = (body) => {
      if (reply.statusCode === 200 && !reply.hasHeader('set-cookie'))
        copies.set(key, copyOf(reply, body, validFor));
    };
    return done();
  });
}
