import { once } from 'node:events';
import { get } from 'node:http';
import { createGunzip } from 'node:zlib';
import t from 'tap';
import { startSite } from '../../support/site.ts';

for (const encoding of ['identity', 'gzip']) {
  t.test(`the head arrives before the rest of the page (${encoding})`, async (t) => {
    const site = await startSite(t);
    const [response] = await once(
      get(`${await site.listen()}/about`, {
        headers: { 'accept-encoding': encoding },
        agent: false,
      }),
      'response',
    );
    t.equal(response.headers['transfer-encoding'], 'chunked');
    t.equal(response.headers['content-encoding'] ?? 'identity', encoding);

    const chunks = [];
    const body = encoding === 'gzip' ? response.pipe(createGunzip()) : response;
    await once(
      body.on('data', (chunk) => chunks.push(String(chunk))),
      'end',
    );
    t.match(chunks[0], /<link rel="stylesheet".*<title>.*<\/head>/s);
    t.notMatch(chunks[0], '<main');
    t.match(chunks.slice(1).join(''), /<main.*<\/html>$/s);
  });
}
