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

const renderer = {
  head: (meta: Meta, origin: string, path: string) =>
    renderToStaticMarkup(<Head meta={meta} origin={origin} path={path} />),

  /** Resolves once the page has rendered without error and is ready to be piped. */
  async body(payload: Payload, url: string) {
    const context = contextFor(url, { payload, View: await loadView(payload.view) });
    const router = createStaticRouter(dataRoutes, context);
    return new Promise<ReturnType<typeof renderToPipeableStream>>((resolve, reject) => {
      const stream = renderToPipeableStream(
        <StaticRouterProvider router={router} context={context} hydrate={false} />,
        { onShellReady: () => resolve(stream), onError: reject },
      );
    });
  },
};

export type Renderer = typeof renderer;
export default renderer;
