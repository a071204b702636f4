import type { Tier } from '../memberships/tier.ts';
import type { Needs } from '../ports.ts';
import { acceptCode } from '../programs/accept-code.ts';
import { discounted, normalizeCode, tierScope } from '../programs/scholarship.ts';
import { invalid, ok, type Result } from '../shared/result.ts';
import { isOpen, type Order } from './order.ts';

export type YearPrice = Pick<Order, 'code' | 'discount' | 'total'>;

/** What a year on the tier costs this holder with a scholarship code, which they may use once. */
export async function quoteYear(
  ports: Needs<'orders' | 'scholarshipCodes' | 'clock'>,
  { holderId, tier, code: typed }: { holderId: string; tier: Tier; code: string },
): Promise<Result<YearPrice>> {
  const code = normalizeCode(typed);
  if (!code) return ok({ code, discount: 0, total: tier.price });
  const earlier = (await ports.orders.ofHolder(holderId)).filter(
    (order) => order.productKind === 'membership' && order.code === code,
  );
  if (earlier.some(({ status }) => status === 'fulfilled'))
    return invalid('code', 'You have used that code already. Clear it to go on without it.');
  // Only one of the holder's open orders can be paid, so they share one use.
  const places = earlier.some(isOpen) ? 0 : 1;
  const accepted = await acceptCode(ports, { code, programId: tierScope(tier.id), places });
  if (!accepted.ok) return accepted;
  const total = discounted(tier.price, accepted.value);
  return ok({ code, discount: tier.price - total, total });
}
