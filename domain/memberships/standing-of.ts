import type { Needs } from '../ports.ts';
import { standingAt, type Standing } from './standing.ts';

type Ports = Needs<'terms' | 'clock'>;

export async function standingOf({ terms, clock }: Ports, personId: string): Promise<Standing> {
  const now = clock.now();
  return standingAt(await terms.coverageOf([personId], now), now);
}

/** The standing of each of these people, from one query. */
export async function standingsOf({ terms, clock }: Ports, personIds: string[]) {
  const now = clock.now();
  const coverage = Map.groupBy(await terms.coverageOf(personIds, now), (one) => one.personId);
  return new Map(personIds.map((id) => [id, standingAt(coverage.get(id) ?? [], now)]));
}

export async function organizationStanding(
  { terms, clock }: Ports,
  organizationId: string,
): Promise<Standing> {
  const own = await terms.ofHolder(organizationId);
  const coverage = own.map((term) => ({ ...term, seatOf: null, waiting: false }));
  return standingAt(coverage, clock.now());
}
