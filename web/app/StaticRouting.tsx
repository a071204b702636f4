import { createContext, use, type ReactNode } from 'react';
import {
  createStaticHandler,
  createStaticRouter,
  matchRoutes,
  parsePath,
  StaticRouterProvider,
} from 'react-router';
import { ROUTE } from './App.tsx';

const Content = createContext<ReactNode>(null);

const handler = createStaticHandler([{ ...ROUTE, Component: () => use(Content) }]);
const { dataRoutes } = handler;
const blank = await handler.query(new Request('http://localhost/'));

/** What links and forms need on the server. The page's loader has run already, so none runs here. */
export function StaticRouting({ url, children }: { url: string; children: ReactNode }) {
  if (blank instanceof Response) throw new Error('The blank route redirected.');
  const location = { ...blank.location, ...parsePath(url) };
  const context = { ...blank, location, matches: matchRoutes(dataRoutes, location) ?? [] };
  return (
    <Content value={children}>
      <StaticRouterProvider
        router={createStaticRouter(dataRoutes, context)}
        context={context}
        hydrate={false}
      />
    </Content>
  );
}
