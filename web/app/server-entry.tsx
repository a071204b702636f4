import { hash } from 'node:crypto';
import { Writable } from 'node:stream';
import { LRUCache } from 'lru-cache';
import { renderToPipeableStream, renderToStaticMarkup } from 'react-dom/server';
import {
  createStaticHandler,
  createStaticRouter,
  matchRoutes,
  parsePath,
  StaticRouterProvider,
  type StaticHandlerContext,
} from 'react-router';
import { App, ROUTE, type Loaded } from './App.tsx';
import { Head } from './Head.tsx';
import type { Meta, Payload } from './payload.ts';
import { impersonal, KeptMarkup } from './SharedPart.tsx';
import { loadView } from './views.ts';

const handler = createStaticHandler([{ ...ROUTE, Component: App, loader: () => null }]);
const { dataRoutes } = handler;
const blank = await handler.query(new Request('http://localhost/'));

// The server has run the loader already, so the router is handed its result.
function contextFor(url: string, loaded: Loaded): StaticHandlerContext {
  if (blank instanceof Response) throw new Error('The blank route redirected.');
  const location = { ...blank.location, ...parsePath(url) };
  const matches = matchRoutes(dataRoutes, location) ?? [];
  return { ...blank, location, matches, loaderData: { [ROUTE.id]: loaded } };
}

async function render(payload: Payload, url: string, kept?: string) {
  const context = contextFor(url, { payload, View: await loadView(payload.view) });
  const page = (
    <KeptMarkup value={kept}>
      <StaticRouterProvider
        router={createStaticRouter(dataRoutes, context)}
        context={context}
        hydrate={false}
      />
    </KeptMarkup>
  );
  return new Promise<Buffer>((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    const sink = new Writable({
      write: (chunk, _encoding, next) => (chunks.push(chunk), next()),
      final: () => resolve(Buffer.concat(chunks)),
    });
    const { pipe } = renderToPipeableStream(page, {
      onShellReady: () => pipe(sink),
      onError: reject,
    });
  });
}

// Keyed by every input of the shared part, so an entry can be unused but never stale.
const sharedParts = new LRUCache<string, string>({ max: 100 });

const renderer = {
  head: (meta: Meta, origin: string, path: string) =>
    renderToStaticMarkup(<Head meta={meta} origin={origin} path={path} />),

  async body(payload: Payload, url: string): Promise<Buffer> {
    if (!payload.shared || payload.submission) return render(payload, url);
    const inputs = hash('sha256', JSON.stringify([url, impersonal(payload)]));
    const kept = sharedParts.get(inputs);
    const html = await render(payload, url, kept);
    if (!kept) sharedParts.set(inputs, /<main.*<\/footer>/s.exec(html.toString())?.[0]);
    return html;
  },
};

export type Renderer = typeof renderer;
export default renderer;
