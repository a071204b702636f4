import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Deployment } from '../../domain/shared/ports.ts';
import { PAYLOAD_TYPE, type Payload } from '../../web/app/payload.ts';
import type { Piece } from '../../web/app/server-entry.tsx';
import type { BuiltApp } from './built-app.ts';
import { bytesOf, encodingFor, gzipRest, gzipStart } from './compression.ts';
import { FAULT_MESSAGE } from './refusals.ts';
import { sendShareable } from './sharing.ts';

const FAULT: Piece[] = [{ bytes: Buffer.from(`<p>${FAULT_MESSAGE}</p></div></body></html>`) }];

/** Turns a payload into a response: HTML, or JSON for an app that is already running. */
export function documents(built: BuiltApp, deployment: Deployment) {
  const heads = new LRUCache<string, { plain: Buffer; gzipped: Buffer }>({ max: 200 });

  function head({ meta: own, view, site }: Payload, url: string) {
    const meta = { ...own, picture: own.picture ?? site.sharePicture };
    const path = url.split('?')[0] ?? '';
    const key = JSON.stringify([view, meta, path, site.logo]);
    const known = heads.get(key);
    if (known) return known;
    const tags = built.renderer().head(meta, deployment.baseUrl, path, site.logo);
    const plain = Buffer.from(`${built.opening(view)}${tags}</head><body><div id="root">`);
    const made = { plain, gzipped: gzipStart(plain) };
    heads.set(key, made);
    return made;
  }

  return {
    sendPayload: (reply: FastifyReply, payload: Payload) =>
      sendShareable(reply.type(`${PAYLOAD_TYPE}; charset=utf-8`), JSON.stringify(payload)),

    /** Sends the head at once, so that styles and scripts download while the rest renders. */
    async stream(reply: FastifyReply, payload: Payload) {
      const { request } = reply;
      const url = request.sharedUrl ?? request.url;
      const start = head(payload, url);
      const gzip = encodingFor(request, ['gzip']) === 'gzip';
      if (gzip) reply.header('content-encoding', 'gzip');
      const out = new PassThrough();
      void reply.type('text/html; charset=utf-8').send(out);
      out.write(gzip ? start.gzipped : start.plain);
      await nextTurn();

      const rest = await built
        .renderer()
        .body(payload, url)
        .catch((err: unknown) => {
          request.log.error({ err }, 'page failed to render');
          return FAULT;
        });
      if (rest !== FAULT) request.keepCopy?.(Buffer.concat([start.plain, ...bytesOf(rest)]));
      out.end(gzip ? gzipRest(start.plain, rest) : Buffer.concat(bytesOf(rest)));
      return reply;
    },
  };
}

export type Documents = ReturnType<typeof documents>;
