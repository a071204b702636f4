import { startSite } from '../support/site.ts';
import { routeOf, wholeTour } from '../support/tour.ts';
import { addAnswers } from './answers.ts';
import { fill, importPeople } from './fill.ts';
import { diversify, draftPath, filterQueries } from './filters.ts';
import { median, report } from './load.ts';

/** The costliest ways to ask for a page: a search that finds nothing has to read every row. */
const hardCases = ({ eventId, personId }) => [
  ...[
    'q=zzzz',
    'q=mar+zzzz',
    `q=${encodeURIComponent('Núñez')}`,
    'q=example&show=staff',
    'page=1500',
    `show=members&page=1000&after=${personId}`,
    'county=Echols&show=contacts',
  ].map((query) => `/admin/people?${query}`),
  '/admin/report?from=2000-01-01',
  '/admin/statement?from=2000-01-01&to=2199-12-31',
  '/admin/renewals?page=500',
  '/admin/orders?page=900',
  '/admin/orders?q=al',
  '/admin/people?show=members&q=zzzz',
  `/admin/people/${personId}`,
  ...['organizations', 'orders', 'invoices'].map((list) => `/admin/${list}?q=zzzz`),
  '/admin/mail?show=unsent',
  '/admin/programs/toolkit/people',
  `/admin/events/${eventId}`,
  `/admin/events/${eventId}/guests`,
  `/admin/feedback/${eventId}`,
  `/admin/check-in/${eventId}`,
  `/admin/check-in/${eventId}/sheet`,
];

/** The median of five, each after a write, so that no cache answers for the page. */
async function timed({ ports }, { url, as }) {
  const runs = [];
  for (let run = 0; run < 6; run++) {
    await ports.siteState.set('benchmark', `${url} ${run}`);
    const [started, usage] = [performance.now(), process.threadCpuUsage()];
    const { status } = await as.get(url);
    if (status >= 400) throw new Error(`${url} answered ${status}.`);
    const { user, system } = process.threadCpuUsage(usage);
    if (run > 0) runs.push({ ms: performance.now() - started, cpu: (user + system) / 1000 });
  }
  return { url, ms: median(runs.map(({ ms }) => ms)), cpu: median(runs.map(({ cpu }) => cpu)) };
}

/** Times every back-office page in the route table, and reports each route's slowest address. */
export async function staffPages(t, count) {
  const site = await startSite(t, { onDisk: true });
  const filled = await fill(t, site, count);
  await diversify(site);
  const coursework = await addAnswers(site);
  const toured = await wholeTour(site);
  // A running site has done this within seconds of its start or of an import.
  await site.runJobs('refresh-figures');
  const as = await site.signedIn({ role: 'owner' });
  const stops = [
    ...toured.map(({ url }) => url),
    ...hardCases(filled),
    ...coursework,
    await draftPath(site, 'membership=members'),
  ];
  const pages = site.routeTable.filter(
    ({ method, path, view }) => method === 'GET' && view && path.startsWith('/admin'),
  );
  for (const route of pages) {
    const plain = route.path.includes(':') ? [] : [route.path];
    const urls = new Set([...plain, ...stops.filter((url) => routeOf(site, 'GET', url) === route)]);
    const times = [];
    for (const url of urls) times.push(await timed(site, { url, as }));
    const [slowest] = times.toSorted((a, b) => b.ms - a.ms);
    const query = slowest?.url.replace(/^[^?]*/, '') ?? '';
    const measured = slowest
      ? `${slowest.ms.toFixed(0)} ms (${slowest.cpu.toFixed(0)} ms of CPU)`
      : 'no tour visits it';
    report(`${route.path}${query}`, measured, 'under 100 ms', slowest?.ms < 100);
  }

  for (const query of filterQueries(filled)) {
    const { ms, cpu } = await timed(site, { url: `/admin/people?${query}`, as });
    const measured = `${ms.toFixed(0)} ms (${cpu.toFixed(0)} ms of CPU)`;
    report(`Filter and count: ${query || 'everyone'}`, measured, 'about 100 ms', ms < 125);
  }

  // With hardly any contacts, finding a page of them means checking everyone.
  await importPeople(t, site, count, 'Individual Leader');
  const { ms } = await timed(site, { url: '/admin/people?show=contacts', as });
  report('Contacts, when the rest are members', `${ms.toFixed(0)} ms`, 'under 100 ms', ms < 100);
}
