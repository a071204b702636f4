import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import type { ReactNode } from 'react';
import { renderToPipeableStream, renderToStaticMarkup, renderToString } from 'react-dom/server';
import { AccountMenu } from '../layout/AccountMenu.tsx';
import { App } from './App.tsx';
import { Head } from './Head.tsx';
import { PageContext } from './page-context.ts';
import type { Meta, Payload } from './payload.ts';
import { impersonal, StandIn } from './shared-page.tsx';
import { StaticRouting } from './StaticRouting.tsx';
import { loadView } from './views.ts';

/** A stretch of a page. A kept one is the very same buffer for every visitor who gets it. */
export interface Piece {
  bytes: Buffer;
  kept?: boolean;
}

async function wholePage(payload: Payload, url: string, standIn: ReactNode = null) {
  const page = (
    <StaticRouting url={url}>
      <App payload={payload} View={await loadView(payload.view)} />
    </StaticRouting>
  );
  const out = new PassThrough();
  const { pipe } = renderToPipeableStream(<StandIn value={standIn}>{page}</StandIn>, {
    onShellReady: () => pipe(out),
    onError: (error) => void out.destroy(new Error('Rendering failed.', { cause: error })),
  });
  return buffer(out);
}

// Users' text is escaped, so only the stand-in can make this markup.
const GAP = <template id="personal" />;
const GAP_MARKUP = renderToStaticMarkup(GAP);

// Keyed by every input, so an entry can be unused but never stale.
const keptPages = new LRUCache<string, [Piece, Piece]>({ max: 100 });

async function aroundPersonalPart(payload: Payload, url: string) {
  const key = JSON.stringify([url, payload]);
  const known = keptPages.get(key);
  if (known) return known;
  const page = await wholePage(payload, url, GAP);
  const gap = page.indexOf(GAP_MARKUP);
  const pieces: [Piece, Piece] = [
    { bytes: page.subarray(0, gap), kept: true },
    { bytes: page.subarray(gap + GAP_MARKUP.length), kept: true },
  ];
  keptPages.set(key, pieces);
  return pieces;
}

const renderer = {
  head: (meta: Meta, origin: string, path: string) =>
    renderToStaticMarkup(<Head meta={meta} origin={origin} path={path} />),

  async body(payload: Payload, url: string): Promise<Piece[]> {
    const { shared, viewer, submission, toast } = payload;
    if (!shared || !viewer || submission || toast)
      return [{ bytes: await wholePage(payload, url) }];
    const [before, after] = await aroundPersonalPart(impersonal(payload), url);
    const personal = renderToString(
      <StaticRouting url={url}>
        <PageContext value={payload}>
          <AccountMenu />
        </PageContext>
      </StaticRouting>,
    );
    return [before, { bytes: Buffer.from(personal) }, after];
  },
};

export type Renderer = typeof renderer;
export default renderer;
