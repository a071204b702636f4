import { gunzipSync } from 'node:zlib';
import t from 'tap';
import { startSite } from '../../support/site.ts';

t.test('a page put together from kept pieces is the page rendered whole', async (t) => {
  const { default: renderer } = await import('../../../dist/web/server/server-entry.js');
  const site = await startSite(t);
  const [first, second] = [await site.signedIn(), await site.signedIn({ firstName: 'Zoë' })];
  for (const url of ['/', '/programs', '/contact?topic=x']) {
    await first.get(url);
    const { html } = await second.get(url);
    const zipped = await second.get(url, { 'accept-encoding': 'gzip' });
    t.equal(String(gunzipSync(zipped.bytes)), html, url);

    const payload = JSON.parse(/id="payload">(.*)<\/script>/s.exec(html)[1]);
    const [whole] = await renderer.body({ ...payload, shared: false }, url);
    t.ok(payload.shared && html.includes(String(whole.bytes)), url);
  }
});
