import { setTimeout as sleep } from 'node:timers/promises';
import type { Ports } from '../../domain/ports.ts';
import type { Job } from './job.ts';

/** Starts the jobs. The function it returns stops them, and resolves when the last has finished. */
export function runJobs(ports: Ports, jobs: Job[]): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(job: Job) {
    while (!signal.aborted) {
      await job
        .run(ports, signal)
        .catch((err: unknown) => ports.log.error({ err, job: job.name }, 'job failed'));
      await sleep(job.every, undefined, { signal: AbortSignal.any([signal]) }).catch(() => {});
    }
  }

  const running = jobs.map(repeat);
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
