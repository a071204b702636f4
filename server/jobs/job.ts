import type { Ports } from '../../domain/ports.ts';

/** Periodic work. It also runs at every start, so running it twice must change nothing. */
export interface Job {
  name: string;
  /** Milliseconds between the end of one run and the start of the next. */
  every: number;
  /** `stopping` is aborted at shutdown; long work checks it between steps. */
  run(ports: Ports, stopping: AbortSignal): Promise<unknown>;
}

/** Repeats a step, which says whether more is left, until none is or the site stops. */
export const inSteps =
  (step: (ports: Ports) => Promise<boolean>): Job['run'] =>
  async (ports, stopping) => {
    while (!stopping.aborted && (await step(ports)));
  };
