import type { Instant } from '../shared/time.ts';
import type { Coverage } from './standing.ts';
import type { Term } from './term.ts';
import type { Tier, TierId } from './tier.ts';

export interface Tiers {
  save(tier: Tier): Promise<void>;
  get(id: TierId): Promise<Tier>;
  /** The individual tier first. */
  all(): Promise<Tier[]>;
}

export interface Terms {
  /** Adds the term, or replaces the one with its id. */
  save(term: Term): Promise<void>;
  /** Earliest first. */
  ofHolder(holderId: string): Promise<Term[]>;
  /** Every term that reaches these people and is not over. */
  coverageOf(personIds: string[], now: Instant): Promise<(Coverage & { personId: string })[]>;
  /**
   * The next few terms that end within `lead` and have had no notice of that. One that was granted
   * or imported that near its end gets none, so that an import sets off no mail.
   */
  awaitingNotice(now: Instant, lead: number): Promise<Term[]>;
  markNoticed(termId: string): Promise<void>;
}

export interface MembershipPorts {
  tiers: Tiers;
  terms: Terms;
}
