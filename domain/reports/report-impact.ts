import { refuseBelow, type Actor } from '../access/actor.ts';
import type { Needs } from '../ports.ts';
import type { Cents } from '../shared/money.ts';
import { ok, type Result } from '../shared/result.ts';
import type { Day } from '../shared/time.ts';
import { totalOf, type Figures } from './figures.ts';
import { impactOf, type Impact } from './impact.ts';
import {
  guestOutcomes,
  learnerOutcomes,
  type GuestOutcomes,
  type LearnerOutcomes,
} from './outcomes.ts';
import { periodOf } from './period.ts';
import type { Quote } from './ports.ts';

const QUOTES = 8;

export interface ImpactReport extends Impact {
  certificates: number;
  revenue: Cents;
  products: Figures['products'];
  learners: LearnerOutcomes;
  guests: GuestOutcomes;
  /** The people trained who came to no program's session. */
  guestsOnly: number;
  quotes: Quote[];
}

export async function reportImpact(
  { reports }: Needs<'reports'>,
  actor: Actor,
  firstDay: Day,
  lastDay: Day,
): Promise<Result<ImpactReport>> {
  const asked = refuseBelow(actor, 'staff') ?? periodOf(firstDay, lastDay);
  if (!asked.ok) return asked;
  const period = asked.value;
  const impact = impactOf(await reports.heldEvents(period), await reports.participants(period));
  const products = await reports.revenueByProduct(period);
  return ok({
    ...impact,
    certificates: await reports.certificates(period),
    revenue: totalOf(products, 'revenue'),
    products,
    learners: learnerOutcomes(await reports.learners(period)),
    guests: guestOutcomes(await reports.guestRatings(period)),
    guestsOnly: impact.peopleTrained - (await reports.sessionGoers(period)),
    quotes: await reports.quotes(period, QUOTES),
  });
}
