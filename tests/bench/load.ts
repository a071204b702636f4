import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';

export const run = promisify(execFile);

const MS = { us: 0.001, ms: 1, s: 1000 };

/** One run of wrk. It throws if any answer was an error, since errors are cheap to serve. */
export async function load(url, { headers = {}, seconds = 3, connections = 32, script = '' } = {}) {
  const flags = Object.entries(headers).flatMap(([name, value]) => [
    '-H',
    `${name}: ${String(value)}`,
  ]);
  if (script) flags.push('-s', script);
  const { stdout } = await run('wrk', [
    '-t1',
    `-c${connections}`,
    `-d${seconds}s`,
    '--latency',
    '--timeout=10s',
    ...flags,
    url,
  ]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests failed:\n${stdout}`);
  const [, p99, unit] = /99%\s+([\d.]+)(\w+)/.exec(stdout);
  const [, most, mostUnit] = /Latency\s+\S+\s+\S+\s+([\d.]+)(\w+)/.exec(stdout);
  return {
    rate: Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)[1]),
    p99: Number(p99) * MS[unit],
    slowest: Number(most) * MS[mostUnit],
  };
}

/** One timed request, or a form's post. Not fetch, which takes as much of the processor as the server. */
export async function ask(url, headers = {}, fields?) {
  const started = performance.now();
  const form = fields && { 'content-type': 'application/x-www-form-urlencoded' };
  const sent = request(url, { method: fields ? 'POST' : 'GET', headers: { ...headers, ...form } });
  const [response] = await once(
    sent.end(fields && String(new URLSearchParams(fields))),
    'response',
  );
  const body = await buffer(response);
  if (response.statusCode >= 400) throw new Error(`${url} answered ${response.statusCode}.`);
  return { body, headers: response.headers, ms: performance.now() - started };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median rates of two servers, warmed up and then loaded in turn, so that noise hits both. */
export async function rates(urls, options, afterEach = (_index) => {}) {
  const rounds = [];
  for (let round = 0; round < 4; round++) {
    const measured = [];
    for (const [index, url] of urls.entries()) {
      measured.push((await load(url, options)).rate);
      afterEach(index);
    }
    rounds.push(measured);
  }
  return urls.map((_, index) => Math.round(median(rounds.slice(1).map((round) => round[index]))));
}

function ownKb(pid) {
  try {
    return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  } catch {
    return 0; // A child that has just ended.
  }
}

/** The memory of a process and its children. */
export function residentMb(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return Math.round([pid, ...children].reduce((sum, id) => sum + ownKb(id), 0) / 1024);
}

/** The processor time of all of a process's threads, which Linux counts in hundredths of a second. */
export function cpuMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) * 10;
}

export function report(work, measured, target, met) {
  console.log(`| ${work} | ${measured} | ${target} | ${met ? 'met' : 'MISSED'} |`);
}
