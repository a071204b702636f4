import fc from 'fast-check';
import t from 'tap';
import { renderMail } from '../../../adapters/mail/render-mail.ts';
import { startSession } from '../../../domain/accounts/start-session.ts';
import { formsOn } from '../../support/page-forms.ts';
import { startSite } from '../../support/site.ts';
import { routeOf, wholeTour } from '../../support/tour.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 6);

const MARKUP = '</script></title></textarea>"\'><x-injected>';
const HEADER = '/x\r\nx-injected: yes';
// prettier-ignore
const AWKWARD = [
  MARKUP, HEADER, '', ' ', '\0', '=1+1', "'; drop table people; --", '%', '_', '"', '\\', '__proto__',
  'constructor', '../../gain.sqlite', 'javascript:alert(1)', '//example.org', '-1', '0', '1e309',
  '99999999999999999999', '0.001', '2027-02-30', '0000-01-01', '9999-12-31', '25:61', '\u202e😀漢字',
  'x'.repeat(20_000),
];
const hostileText = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const hostileField = fc.oneof(
  { weight: 6, arbitrary: hostileText },
  { weight: 1, arbitrary: fc.array(hostileText, { maxLength: 2 }) },
);

let draws = 0;
const sample = (arbitrary, numRuns = RUNS) =>
  fc.sample(arbitrary, { seed: SEED * 100_000 + draws++, numRuns });

function faultIn({ status, headers, html }) {
  if (status >= 500) return `status ${status}`;
  if ('x-injected' in headers) return 'a header from user text';
  if (/^(javascript:|\/\/)/.test(headers.location ?? '')) return 'a redirect from user text';
  const markup =
    headers['content-type']?.startsWith('text/html') && /<x-injected|href="javascript:/.test(html);
  return markup ? 'markup from user text' : null;
}

async function touredSite(t) {
  const site = await startSite(t, { env: { TRUST_PROXY: 'loopback' } });
  const faults = [];
  let requests = 0;
  return {
    site,
    faults,
    stops: await wholeTour(site),
    // A form may sign its sender out, and one network address would soon be past its rate.
    clientFor: async (as) => (as ? site.signInAgain(as) : site.visitor()),
    forwarded: () => ({ 'x-forwarded-for': `2001:db8:${(++requests).toString(16)}::1` }),
    check(what, response) {
      const fault = faultIn(response);
      if (fault) faults.push(`${fault}: ${JSON.stringify(what).slice(0, 400)}`);
    },
  };
}

const fieldsOf = ({ schema }) => Object.keys((schema.in ?? schema).shape ?? {});

t.test('no form answers hostile values with a fault, markup or a header', async (t) => {
  const { site, stops, faults, clientFor, forwarded, check } = await touredSite(t);
  const posts = new Map();
  const pages = stops.filter(({ download }) => !download);
  for (const { url, as } of pages) {
    for (const form of formsOn(url, (await (await clientFor(as)).get(url)).html)) {
      const key = `${routeOf(site, 'POST', form.action).path} ${form.name.split(':')[0]} ${Boolean(as)}`;
      if (!posts.has(key)) posts.set(key, { ...form, as });
    }
  }
  // Forms that no toured page happens to show are posted from their schemas.
  const owner = await site.signedIn({ role: 'owner' });
  for (const { path, forms } of site.routeTable.filter(({ method }) => method === 'POST')) {
    const stop = pages.find(({ url }) => routeOf(site, 'GET', url).path === path);
    for (const [name, form] of forms) {
      if (posts.has(`${path} ${name} true`) || posts.has(`${path} ${name} false`)) continue;
      const fields = Object.fromEntries(fieldsOf(form).map((field) => [field, 'Sample text']));
      posts.set(`${path} ${name}`, {
        action: stop?.url ?? path.replace(/:\w+/g, 'x'),
        name,
        fields,
        as: stop?.as ?? owner,
      });
    }
  }
  t.ok(posts.size > 80, `${posts.size} forms are tried`);

  async function openEveryPage() {
    for (const { url, as } of stops) check(url, await (await clientFor(as)).get(url));
  }

  // What ends or deletes a thing goes last, so that the other forms still find it.
  const isFinal = ({ name }) =>
    Number(/delete|remove|cancel|void|end|refund|leave|revoke|role|hand/.test(name));
  for (const final of [0, 1]) {
    for (const { action, name, fields, as } of [...posts.values()].filter(
      (post) => isFinal(post) === final,
    )) {
      const names = Object.keys(fields);
      const random = sample(
        fc.dictionary(fc.constantFrom('unknown', ...names), hostileField, {
          minKeys: 1,
          maxKeys: 3,
        }),
      );
      // Markup in one field at a time passes validation, and is stored.
      for (const changes of [...random, ...names.map((field) => ({ [field]: MARKUP }))]) {
        const client = await clientFor(as);
        check(
          [action, name, changes],
          await client.post(action, name, { ...fields, ...changes }, forwarded()),
        );
      }
    }
    await site.runJobs();
    await openEveryPage();
  }

  t.same(faults, []);
  const mails = (await site.mails()).map(renderMail);
  t.ok(
    mails.some(({ text }) => text.includes(MARKUP)),
    'the markup reached some mail as text',
  );
  t.notOk(mails.some(({ html }) => html.includes('<x-injected')));
});

t.test('no page answers a hostile path or query with a fault', async (t) => {
  const { site, stops, faults, clientFor, check } = await touredSite(t);
  const owner = await site.signedIn({ role: 'owner' });
  const escaped = (text) => encodeURIComponent(text.slice(0, 1000).toWellFormed());
  const QUERIES =
    'q page next status show tab from to county sector tier cohort code event organization topic'.split(
      ' ',
    );
  for (const { path } of site.routeTable.filter(({ method }) => method === 'GET')) {
    const stop = stops.find(({ url }) => routeOf(site, 'GET', url)?.path === path);
    const client = await clientFor(stop ? stop.as : owner);
    for (const text of [MARKUP, HEADER, '__proto__', ...sample(hostileText)]) {
      const urls = [
        `${stop?.url.split('?')[0] ?? path}?${QUERIES.map((name) => `${name}=${escaped(text)}`).join('&')}`,
      ];
      if (path.includes(':')) urls.push(path.replace(/:\w+/g, escaped(text)));
      for (const url of urls) check(url, await client.get(url));
    }
  }
  t.same(faults, []);
});

t.test('no API call answers a hostile body with a fault', async (t) => {
  const { site, faults, forwarded, check } = await touredSite(t);
  const KEYS =
    'email password data refresh_token tier programName bootcampName price code factor_id challenge_id'.split(
      ' ',
    );
  const value = fc.oneof(
    hostileText,
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('sample@example.org', 'individual', 'toolkit'),
  );
  const objects = fc
    .dictionary(fc.constantFrom(...KEYS), value)
    .map((body) => JSON.stringify(body));
  const malformed = [
    '',
    '{',
    'null',
    '[]',
    '"text"',
    '{"__proto__":{"a":1}}',
    '['.repeat(50_000) + ']'.repeat(50_000),
    ' '.repeat(2_000_000),
  ];
  const calls = site.routeTable.filter(({ path }) =>
    /^\/(auth\/v1|functions|webhooks)\//.test(path),
  );
  t.ok(calls.length >= 11);
  for (const { method, path } of calls) {
    const { person } = await site.signedIn();
    for (const [place, payload] of [...malformed, ...sample(objects, 3 * RUNS)].entries()) {
      const token = await startSession(site.ports, person.id, 'api');
      const response = await site.app.inject({
        method,
        url: `${path.replace(/:\w+/g, 'x')}?grant_type=${place % 2 ? 'password' : 'refresh_token'}`,
        headers: {
          ...forwarded(),
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
        },
        payload,
      });
      check([path, payload], {
        status: response.statusCode,
        headers: response.headers,
        html: response.body,
      });
    }
  }
  t.same(faults, []);
});
