import { addDays, DAY, endOfDay, instantOf, lastDayBefore, type Instant } from '../shared/time.ts';
import type { TierId } from './tier.ts';

export const GRACE_DAYS = 14;

/** Access never outlasts a term by more, which lets a search for either end use an index. */
export const LONGEST_GRACE = (GRACE_DAYS + 2) * DAY;

/** Whoever a membership, an order or a billing customer belongs to. */
export interface Holder {
  kind: 'person' | 'organization';
  id: string;
}

export interface Held {
  holderKind: Holder['kind'];
  holderId: string;
}

export const heldBy = ({ kind, id }: Holder): Held => ({ holderKind: kind, holderId: id });

export const holderOf = (held: Held): Holder => ({ kind: held.holderKind, id: held.holderId });

export const organizationIdOf = ({ holderKind, holderId }: Held) =>
  holderKind === 'organization' ? holderId : null;

export type TermSource =
  'card' | 'invoice' | 'purchase-order' | 'scholarship' | 'credit' | 'grant' | 'import';

export const sourceNames: Record<TermSource, string> = {
  card: 'Paid by card',
  invoice: 'Paid by invoice',
  'purchase-order': 'Started on a purchase order',
  scholarship: 'Covered by a scholarship',
  credit: 'Covered by credit for unused days',
  grant: 'Granted by staff',
  import: 'Carried over from an earlier member list',
};

/** One stretch of membership that was paid for or given. */
export interface Term extends Held {
  id: string;
  tier: TierId;
  source: TermSource;
  startsAt: Instant;
  endsAt: Instant;
  /** When it really stops giving access: at a midnight, after any grace days, or when it was ended. */
  accessUntil: Instant;
  /** `move` is a seat in the holder's organization taking its place, which can be undone. */
  endedBy: 'staff' | 'refund' | 'void' | 'move' | null;
  orderId: string | null;
  subscriptionId: string | null;
  note: string;
  createdAt: Instant;
}

export type Span = Pick<Term, 'startsAt' | 'endsAt' | 'accessUntil'>;

type Optional = 'accessUntil' | 'endedBy' | 'orderId' | 'subscriptionId' | 'note';

export const newTerm = (known: Omit<Term, Optional> & Partial<Term>): Term => ({
  accessUntil: known.endsAt,
  endedBy: null,
  orderId: null,
  subscriptionId: null,
  note: '',
  ...known,
});

export const givesAccess = (span: Span, at: Instant) =>
  span.startsAt <= at && at < span.accessUntil;

export const isPaidFor = ({ source }: Term) => source === 'card' || source === 'invoice';

/** A card year ends at the minute it was bought, but a member is told a day, and has all of it. */
export const midnightAfter = (end: Instant, moreDays = 0) =>
  endOfDay(addDays(lastDayBefore(end), moreDays));

export function withGrace(term: Term, renewalIsPending: boolean): Term {
  if (term.endedBy) return term;
  if (renewalIsPending) return { ...term, accessUntil: midnightAfter(term.endsAt, GRACE_DAYS) };
  const hasDays = term.startsAt < term.endsAt;
  return { ...term, accessUntil: hasDays ? midnightAfter(term.endsAt) : term.endsAt };
}

export const ended = (term: Term, endedBy: NonNullable<Term['endedBy']>, at: Instant): Term =>
  term.endedBy && term.endedBy !== 'move'
    ? term
    : { ...term, endedBy, accessUntil: Math.min(term.accessUntil, at) };

export const unmoved = (term: Term): Term =>
  term.endedBy === 'move' ? { ...term, endedBy: null, accessUntil: term.endsAt } : term;

export const restored = (term: Term): Term =>
  term.endedBy === 'refund' ? { ...term, endedBy: null, accessUntil: term.endsAt } : term;

/**
 * The end of the unbroken run of spans that gives access now, not counting grace days, so it is
 * in the past during them. Null when there is no access.
 */
export function coveredUntil(spans: Span[], now: Instant): Instant | null {
  let reach = now;
  let end: Instant | null = null;
  for (const span of spans.toSorted((a, b) => a.startsAt - b.startsAt)) {
    if (span.accessUntil <= Math.max(now, span.startsAt) || span.startsAt > reach) continue;
    reach = Math.max(reach, span.accessUntil);
    end = Math.max(end ?? 0, Math.min(span.endsAt, span.accessUntil));
  }
  return end;
}

/** Midnight in Georgia a year on. A year that starts during a day also has the rest of that day. */
export function yearEndFrom(start: Instant): Instant {
  const anniversary = new Date(addDays(lastDayBefore(start), 1));
  anniversary.setUTCFullYear(anniversary.getUTCFullYear() + 1);
  return instantOf(anniversary.toISOString().slice(0, 10));
}

/** Whether it covers the days before a deferred first charge. Such a term has the subscription's id. */
export const isLeadIn = (term: Term) => term.id === term.subscriptionId;

/** When a year bought now would start. Days given ahead of payment do not count. */
export const paidThrough = (terms: Term[], now: Instant) =>
  coveredUntil(
    terms.filter((term) => term.source !== 'purchase-order' && !isLeadIn(term)),
    now,
  );

/**
 * The year that a paid invoice buys. It follows the present membership, starts today after a
 * lapse, and counts from the early start while its purchase order still runs.
 */
export function yearBoughtBy(orderId: string, terms: Term[], now: Instant) {
  const advance = terms.find((term) => term.orderId === orderId && term.accessUntil > now);
  const startsAt = Math.max(advance?.startsAt ?? 0, paidThrough(terms, now) ?? 0) || now;
  return { startsAt, endsAt: yearEndFrom(startsAt) };
}
