import { halfOf, isAboveHalf, priceText } from '../../../../domain/programs/pricing.ts';
import type { Program } from '../../../../domain/programs/program.ts';
import { formatPrice } from '../../../../domain/shared/money.ts';
import { Notice } from '../../../components/index.ts';

export function AboveHalfNotice({ program }: { program: Program }) {
  if (!isAboveHalf(program)) return null;
  const half = formatPrice(halfOf(program.publicPrice ?? 0));
  return (
    <Notice tone="caution" title={`Members pay more than half for ${program.title}`}>
      They pay {priceText(program, true)}, and half of {priceText(program, false)} is {half}. The
      50% banner names it as an exception until you lower the price.
    </Notice>
  );
}
