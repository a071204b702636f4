import t from 'tap';
import { startSite } from '../../support/site.ts';

t.test('assets are hashed, precompressed and immutable', async (t) => {
  const site = await startSite(t);
  const { html } = await site.visitor().get('/');
  const assets = html.match(/\/assets\/[^"]+\.(js|css)/g);
  t.ok(assets.length > 2);
  for (const url of assets) {
    const { headers } = await site.visitor().get(url, { 'accept-encoding': 'gzip, br' });
    t.match(url, /-[\w-]{8}\.\w+$/);
    t.match(headers, { 'content-encoding': 'br', 'cache-control': /immutable/ });
  }
});

t.test('crawlers are given the public pages and kept from the rest', async (t) => {
  const site = await startSite(t, {
    env: { BASE_URL: 'https://gain.example.org', SITE_MODE: 'practice' },
  });
  const visitor = site.visitor();
  t.match(
    (await visitor.get('/robots.txt')).html,
    /Disallow: \/admin\n.*Sitemap: https:\/\/gain.example.org\/sitemap.xml/s,
  );
  const urls = (await visitor.get('/sitemap.xml')).html.match(/(?<=<loc>)[^<]+/g);
  t.ok(urls.some((url) => url.includes('/events/')));
  for (const url of urls) {
    const { status, html } = await visitor.get(url);
    t.equal(status, 200, url);
    t.match(html, `<link rel="canonical" href="${url}"/>`);
  }
});
