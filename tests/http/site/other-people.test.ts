import t from 'tap';
import { formsOn } from '../../support/page-forms.ts';
import { startSite } from '../../support/site.ts';
import { routeOf, wholeTour } from '../../support/tour.ts';

const ID = /[0-9a-f]{8}-[0-9a-f]{4}-/;

// Routes whose parameter is public, or is itself the secret that was mailed to its owner.
const OPEN_BY_DESIGN =
  /^\/(events|certificates|checkout\/(membership|programs))\/|:(token|secret)\b|^\/practice\//;

const isRefused = ({ status, location = '' }) =>
  (status >= 400 && status < 500) || location.startsWith('/auth?next=');

// A sealed link reads differently each time it is made.
const shownTo = async (client, url) =>
  JSON.stringify((await client.get(url)).props)?.replace(/[\w-]{60,}/g, '');

t.test('another person’s id opens nothing and changes nothing', async (t) => {
  const site = await startSite(t);
  const stops = await wholeTour(site);
  const stranger = await site.signedIn();
  const theirs = stops.filter((stop) => stop.private && !stop.url.startsWith('/admin'));

  const covered = new Set(theirs.map(({ url }) => routeOf(site, 'GET', url).path));
  const withId = site.routeTable.filter(
    ({ path }) => path.includes(':') && !path.startsWith('/admin') && !OPEN_BY_DESIGN.test(path),
  );
  t.same(
    withId.map(({ path }) => path).filter((path) => !covered.has(path)),
    [],
    'every route with an id is tried',
  );

  for (const { url } of theirs) {
    t.ok(isRefused(await stranger.get(url)), `a stranger opens ${url}`);
    t.ok(isRefused(await site.visitor().get(url)), `a visitor opens ${url}`);
  }

  // The ids in hidden fields too: a stranger posts each form exactly as its owner would.
  for (const { url, as, download } of stops.filter(
    (stop) => stop.as && !stop.url.startsWith('/admin'),
  )) {
    if (download) continue;
    for (const { action, name, fields } of formsOn(url, (await as.get(url)).html)) {
      if (
        !ID.test(JSON.stringify([action, fields])) ||
        OPEN_BY_DESIGN.test(routeOf(site, 'POST', action).path)
      )
        continue;
      const before = await shownTo(as, url);
      await (await site.signInAgain(stranger)).post(action, name, fields);
      t.same(await shownTo(as, url), before, `a stranger posts ${name} to ${action}`);
    }
  }
});
