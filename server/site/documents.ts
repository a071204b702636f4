import { basename, dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fastifyVite from '@fastify/vite';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Deployment } from '../../domain/shared/ports.ts';
import { PAYLOAD_TYPE, type Payload } from '../../web/app/payload.ts';
import type { Renderer } from '../../web/app/server-entry.tsx';
import { packageRoot } from '../package-root.ts';
import { compressors, encodingFor, openBody } from './compression.ts';
import { FAULT_MESSAGE } from './refusals.ts';
import { viewAssets } from './view-assets.ts';

const isRenderer = (entry: unknown): entry is Renderer => 'head' in Object(entry);

export async function openDocuments(app: FastifyInstance, deployment: Deployment, dev: boolean) {
  // In development, Vite hands over a fresh renderer and template on every request.
  let renderer: Renderer;
  let template = '';
  await app.register(fastifyVite, {
    root: packageRoot,
    dev,
    fastifyStaticOptions: {
      preCompressed: true,
      setHeaders(reply, path) {
        // An asset's name holds its hash.
        const hashed = basename(dirname(path)) === 'assets';
        reply.header(
          'cache-control',
          hashed ? 'public, max-age=31536000, immutable' : 'public, max-age=86400',
        );
        reply.header('cross-origin-resource-policy', 'cross-origin');
      },
    },
    async prepareClient({ ssr }) {
      if (isRenderer(ssr)) renderer = ssr;
      return null;
    },
    createHtmlFunction(source) {
      template = source.slice(0, source.indexOf('</head>'));
      return () => template;
    },
  });
  await app.vite.ready();
  const assetsOf = dev
    ? () => ''
    : viewAssets(join(packageRoot, 'dist/web/client/.vite/manifest.json'));

  const head = ({ meta, view }: Payload, url: string) =>
    `${template}${assetsOf(view)}${renderer.head(meta, deployment.baseUrl, url.split('?')[0] ?? '')}</head><body><div id="root">`;

  async function body(payload: Payload, url: string) {
    const chunks: Buffer[] = [];
    const sink = new Writable({ write: (chunk, _encoding, next) => (chunks.push(chunk), next()) });
    (await renderer.body(payload, url)).pipe(sink);
    await finished(sink);
    const json = JSON.stringify(payload).replaceAll('<', '\\u003c');
    return Buffer.concat([
      ...chunks,
      Buffer.from(
        `</div><script type="application/json" id="payload">${json}</script></body></html>`,
      ),
    ]);
  }

  return {
    sendPayload(reply: FastifyReply, payload: Payload) {
      const json = Buffer.from(JSON.stringify(payload));
      const encoding = encodingFor(reply.request, ['gzip']);
      reply.type(`${PAYLOAD_TYPE}; charset=utf-8`).request.keepCopy?.(json);
      if (encoding !== 'identity') reply.header('content-encoding', encoding);
      return reply.send(compressors[encoding](json));
    },

    /** Sends the head at once, so that styles and scripts download while the rest renders. */
    async stream(reply: FastifyReply, payload: Payload) {
      const { request } = reply;
      const start = Buffer.from(head(payload, request.url));
      const out = openBody(reply);
      void reply.type('text/html; charset=utf-8').send(out);
      await new Promise((written) => out.write(start, written));
      await nextTurn();
      try {
        const rest = await body(payload, request.url);
        request.keepCopy?.(Buffer.concat([start, rest]));
        out.end(rest);
      } catch (error) {
        request.log.error({ err: error }, 'page failed to render');
        out.end(`<p>${FAULT_MESSAGE}</p></div></body></html>`);
      }
      return reply;
    },
  };
}

export type Documents = Awaited<ReturnType<typeof openDocuments>>;
