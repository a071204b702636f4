import fc from 'fast-check';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
export const RUNS = Number(process.env.FUZZ_RUNS ?? 5);

export const MARKUP = '</script></title></textarea>"\'><x-injected>';
export const HEADER = '/x\r\nx-injected: yes';
// prettier-ignore
export const AWKWARD = [
  MARKUP, HEADER, '', ' ', '\0', '=1+1', "'; drop table people; --", '%', '_', '"', '\\', '__proto__',
  'constructor', '../../gain.sqlite', 'javascript:alert(1)', '//example.org', '-1', '0', '1', '1e309',
  '99999999999999999999', '0.001', '100000', '2027-02-30', '0000-01-01', '2000-01-01', '2199-12-31',
  '9999-12-31', '00:00', '25:61', '\u202e😀漢字', "='&{%}|@example.org", `https://example.org/${MARKUP}`,
  'W'.repeat(200), 'x'.repeat(20_000),
];

export const hostileText = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

let draws = 0;
export const sample = (arbitrary, numRuns = RUNS) =>
  fc.sample(arbitrary, { seed: SEED * 100_000 + draws++, numRuns });

function faultIn({ status, headers, html }) {
  if (status >= 500) return `status ${status}`;
  if (status === 429 && /your network/.test(html)) return 'stopped before it was read';
  if ('x-injected' in headers) return 'a header from user text';
  if (/^(javascript:|\/\/)/.test(headers.location ?? '')) return 'a redirect from user text';
  const markup =
    headers['content-type']?.startsWith('text/html') && /<x-injected|href="javascript:/.test(html);
  return markup ? 'markup from user text' : null;
}

/** Collects what no answer may ever be. */
export function faultList() {
  const faults = [];
  function check(what, response) {
    const fault = faultIn(response);
    if (fault) faults.push(`${fault}: ${JSON.stringify(what).slice(0, 400)}`);
  }
  return { faults, check };
}

let requests = 0;
/** A new network address each time, as one would soon be past its rate. */
export const forwarded = () => ({ 'x-forwarded-for': `2001:db8:${(++requests).toString(16)}::1` });
