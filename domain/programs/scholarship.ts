import type { TierId } from '../memberships/tier.ts';
import { formatPrice, type Cents } from '../shared/money.ts';
import { formatDay } from '../shared/time-text.ts';
import { endOfDay, type Day, type Instant } from '../shared/time.ts';

export interface Discount {
  kind: 'percent' | 'amount';
  /** A whole percent, or cents off each place. */
  value: number;
}

export interface ScholarshipCode extends Discount {
  id: string;
  code: string;
  /** A program's id or a `tierScope`. Null for every program, but no membership. */
  programId: string | null;
  /** How many places it may discount. Null for any number. */
  maxUses: number | null;
  lastDay: Day | null;
  active: boolean;
  createdAt: Instant;
}

export interface CountedCode extends ScholarshipCode {
  /** Places and memberships bought with it, plus those held in a checkout. */
  used: number;
}

const TIER_SCOPE = 'membership:';

/** How a code names a membership tier. No program's id has a colon. */
export const tierScope = (tier: TierId) => TIER_SCOPE + tier;

export const normalizeCode = (typed: string) => typed.replace(/\s/g, '').toUpperCase();

export const discounted = (price: Cents, { kind, value }: Discount): Cents =>
  Math.max(0, kind === 'percent' ? Math.floor((price * (100 - value)) / 100) : price - value);

export const discountText = ({ kind, value }: Discount) =>
  `${kind === 'percent' ? `${value}%` : formatPrice(value)} off`;

export function codeState(code: CountedCode, now: Instant) {
  if (!code.active) return 'Turned off';
  if (code.lastDay !== null && now >= endOfDay(code.lastDay)) return 'Expired';
  return code.maxUses !== null && code.used >= code.maxUses ? 'Used up' : 'Active';
}

/** Why the code cannot discount this many places in the program, or null. */
export function codeProblem(
  code: CountedCode,
  { programId, places, now }: { programId: string; places: number; now: Instant },
): string | null {
  const state = codeState(code, now);
  if (state === 'Turned off') return 'That code is no longer offered.';
  if (state === 'Expired' && code.lastDay) return `That code ended on ${formatDay(code.lastDay)}.`;
  if (state === 'Used up' && places > 0) return 'That code has been used up.';
  if (code.programId?.startsWith(TIER_SCOPE) && code.programId !== programId)
    return `That code is for the ${code.programId.slice(TIER_SCOPE.length)} membership.`;
  if (code.programId !== programId && programId.startsWith(TIER_SCOPE))
    return 'That code is for a program, not for a membership.';
  if (code.programId !== null && code.programId !== programId)
    return 'That code is for another program.';
  const left = Math.max(0, (code.maxUses ?? Infinity) - code.used);
  return places > left ? `That code covers only ${left} more of these ${places} places.` : null;
}
