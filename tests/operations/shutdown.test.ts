import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { DAY } from '../../domain/shared/time.ts';
import { runJobs } from '../../server/jobs/run-jobs.ts';
import { scratchFolder, startProduct } from '../support/product.ts';
import { spawnServer } from '../support/server.ts';

t.test('SIGTERM lets a request under way finish, then ends cleanly', async (t) => {
  const DATA_DIR = scratchFolder(t);
  const server = await spawnServer({ DATA_DIR });
  const body = '_form=sign-up&firstName=A&lastName=B&email=late@example.org&password=long-enough';
  const post = request(`${server.url}/auth`, {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded', expect: '100-continue' },
  });
  await once(post, 'continue');

  const stopped = server.stop();
  while (
    await fetch(`${server.url}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    )
  )
    await sleep(20);
  const [response] = await once(post.end(body), 'response');
  t.equal(response.resume().statusCode, 303);
  t.equal(await stopped, 0);

  const { ports } = await startProduct(t, { onDisk: true, env: { DATA_DIR } });
  t.ok(await ports.people.findByEmail('late@example.org'));
});

t.test('stopping waits for a job under way, and for none that is resting', async (t) => {
  const stopping = new AbortController();
  const steps = [];
  async function slow(_ports, signal) {
    await once(signal, 'abort');
    await sleep(20);
    steps.push('finished');
  }
  const jobs = [
    { name: 'slow', every: 0, run: slow },
    { name: 'resting', every: DAY, run: async () => steps.push('ran') },
  ];
  const working = runJobs({}, jobs, stopping.signal);
  stopping.abort();
  await working;
  t.same(steps, ['ran', 'finished']);
});
