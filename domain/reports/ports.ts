import type { Cents } from '../shared/money.ts';
import type { Instant } from '../shared/time.ts';
import type { CountyCount, Figures, Renewals } from './figures.ts';
import type { HeldEvent } from './impact.ts';
import type { Period } from './period.ts';

export interface Backlog {
  overdueInvoices: number;
  failedRenewals: number;
  undeliveredMail: number;
  peopleInLine: number;
  undatedEvents: number;
}

export interface Reports {
  backlog(now: Instant): Promise<Backlog>;
  hasMorePeopleThan(count: number): Promise<boolean>;
  members(at: Instant): Promise<number>;
  renewals(period: Period): Promise<Renewals>;
  revenue(period: Period): Promise<Cents>;
  revenueByProduct(period: Period): Promise<Figures['products']>;
  /** Today's members and the period's participants, each once, by county. */
  reach(period: Period): Promise<CountyCount[]>;
  heldEvents(period: Period): Promise<HeldEvent[]>;
  /** Each person once: under their own county, else under an event's, else under ''. */
  participants(period: Period): Promise<CountyCount[]>;
  certificates(period: Period): Promise<number>;
}

export interface ReportPorts {
  reports: Reports;
}
