import type { NeedsOf } from '../ports.ts';
import { formatAmount, type Cents } from '../shared/money.ts';
import type { Instant } from '../shared/time.ts';
import { flagOrder } from './flag-order.ts';
import { fulfillOrder } from './fulfill-order.ts';
import { entryFor, netOf, type HandSource } from './ledger.ts';
import { isOpen, type Order } from './order.ts';

interface HandPayment {
  /** Names this payment, so that a second press of the button enters nothing. */
  id: string;
  source: HandSource;
  amount: Cents;
  reference: string;
  receivedAt: Instant;
}

/**
 * Enters a check or transfer, and fulfills the order once it is paid in full. Money that was not
 * owed is entered and flagged. False for a repeat. Call it in the caller's transaction.
 */
export async function recordPayment(
  ports: NeedsOf<typeof fulfillOrder>,
  order: Order,
  { receivedAt, ...payment }: HandPayment,
): Promise<boolean> {
  const { id } = payment;
  const entry = entryFor(order, { ...payment, kind: 'payment', paymentId: id, at: receivedAt });
  if (!(await ports.ledger.append(entry))) return false;
  const received = netOf(await ports.ledger.ofOrder(order.id));
  if (isOpen(order) && received >= order.total) await fulfillOrder(ports, order);
  const owed = isOpen(order) || order.status === 'fulfilled' ? order.total : 0;
  if (received > owed) {
    const problem = `${formatAmount(received - owed)} arrived that was not owed. Refund it.`;
    await flagOrder(ports, order, `duplicate-payment:${id}`, problem);
  }
  return true;
}
