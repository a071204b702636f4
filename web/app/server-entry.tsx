import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import type { ReactNode } from 'react';
import { renderToPipeableStream, renderToStaticMarkup, renderToString } from 'react-dom/server';
import { ReaderField } from '../components/Form.tsx';
import { AccountMenu } from '../layout/AccountMenu.tsx';
import { App } from './App.tsx';
import { Head, TabIcon } from './Head.tsx';
import { PageContext } from './page-context.ts';
import type { Meta, Payload } from './payload.ts';
import { scriptJson } from './script-json.ts';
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

// Each form names its reader, so a kept page has a gap there too.
const ANY_READER = 'any';
const readerMarkup = (reader: string) => renderToStaticMarkup(<ReaderField reader={reader} />);
const READER_GAP = readerMarkup(ANY_READER);

// A page ends with its payload, in two halves. A kept page includes the first, which is the long one.
const propsHalf = ({ props }: Payload) =>
  `</div><script type="application/json" id="payload">${scriptJson({ props }).slice(0, -1)},`;
const personalHalf = ({ props: _props, ...rest }: Payload) =>
  `${scriptJson(rest).slice(1)}</script></body></html>`;

// Keyed by every input, so an entry can be unused but never stale.
const keptPages = new LRUCache<string, Piece[]>({ max: 100 });

/** The page, cut at the account menu and then at each form's reader. */
async function aroundPersonalParts(payload: Payload, url: string) {
  const key = JSON.stringify([url, payload]);
  const known = keptPages.get(key);
  if (known) return known;
  const pieces = (String(await wholePage(payload, url, GAP)) + propsHalf(payload))
    .split(GAP_MARKUP)
    .flatMap((part) => part.split(READER_GAP))
    .map((part) => ({ bytes: Buffer.from(part), kept: true }));
  keptPages.set(key, pieces);
  return pieces;
}

const renderer = {
  head: (meta: Meta, origin: string, path: string, logo: Payload['site']['logo']) =>
    renderToStaticMarkup(
      <>
        <Head meta={meta} origin={origin} path={path} />
        <TabIcon logo={logo} />
      </>,
    ),

  async body(payload: Payload, url: string): Promise<Piece[]> {
    const { shared, reader, submission, toast } = payload;
    if (!shared || !reader || submission || toast)
      return [
        { bytes: await wholePage(payload, url) },
        { bytes: Buffer.from(propsHalf(payload) + personalHalf(payload)) },
      ];
    const kept = await aroundPersonalParts({ ...impersonal(payload), reader: ANY_READER }, url);
    const personal = renderToString(
      <StaticRouting url={url}>
        <PageContext value={payload}>
          <AccountMenu />
        </PageContext>
      </StaticRouting>,
    );
    const gaps = ['', personal];
    const pieces = kept.flatMap((piece, place) => {
      const gap = gaps[place] ?? readerMarkup(reader);
      return gap ? [{ bytes: Buffer.from(gap) }, piece] : [piece];
    });
    return [...pieces, { bytes: Buffer.from(personalHalf(payload)) }];
  },
};

export type Renderer = typeof renderer;
export default renderer;
