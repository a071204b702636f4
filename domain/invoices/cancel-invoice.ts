import { hasRole, type Actor } from '../accounts/actor.ts';
import { withdrawOrder } from '../payments/cancel-order.ts';
import type { NeedsOf } from '../ports.ts';
import { ok, refuse } from '../shared/result.ts';
import { changeInvoice, noLongerOpen } from './change-invoice.ts';

/** Voids an open invoice with its order. Its payer may too, until it is started or partly paid. */
export const cancelInvoice = (
  ports: NeedsOf<typeof changeInvoice> & NeedsOf<typeof withdrawOrder>,
  actor: Actor,
  { id, reason }: { id: string; reason: string },
) =>
  changeInvoice(ports, actor, id, async ({ invoice, paid }, order) => {
    if (invoice.status === 'void') return ok(null);
    if (invoice.status !== 'open') return noLongerOpen(invoice);
    if ((paid > 0 || order.advancedUntil !== null) && !hasRole(actor, 'staff')) {
      return refuse('conflict', 'This order is already under way. Contact us to cancel it.');
    }
    await withdrawOrder(ports, order, reason);
    return ok({
      action: 'Voided an invoice',
      before: { Status: 'open' },
      after: { Status: 'void', Reason: reason },
    });
  });
