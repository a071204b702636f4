import { z } from 'zod';
import { orderStatuses } from '../../../domain/payments/order.ts';
import { refundPayment } from '../../../domain/payments/refund-payment.ts';
import { listOrders, showOrder } from '../../../domain/payments/review-orders.ts';
import { stopOrder } from '../../../domain/payments/stop-order.ts';
import { ok } from '../../../domain/shared/result.ts';
import type OrderPage from '../../../web/pages/admin/orders/OrderPage.tsx';
import type OrdersPage from '../../../web/pages/admin/orders/OrdersPage.tsx';
import * as field from '../../site/fields.ts';
import { form, thenGo } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';

const filters = [...orderStatuses, 'overdue'] as const;

const refund = z.object({
  paymentId: field.id(),
  seen: field.id().transform(Number),
  amount: field.dollars('the amount to refund'),
  reference: field.optional(field.line('the reference'), ''),
  correction: field.checkbox(),
});

export function adminOrders(site: Site) {
  site.page<typeof OrdersPage>({
    path: '/admin/orders',
    view: 'admin/orders/OrdersPage',
    access: 'staff',
    meta: { title: 'Orders' },
    async load({ ports, actor, query, page }) {
      const status = filters.find((one) => one === query('status'));
      const listed = await listOrders(ports, actor, { status, search: query('q') }, page);
      return listed.ok ? ok({ orders: listed.value }) : listed;
    },
  });

  site.page<typeof OrderPage>({
    path: '/admin/orders/:id',
    view: 'admin/orders/OrderPage',
    access: 'staff',
    meta: ({ order }) => ({ title: `Order: ${order.title}` }),
    load: ({ ports, actor, param }) => showOrder(ports, actor, param('id')),
    forms: {
      refund: form(refund, async (wanted, { ports, actor, param, url }) =>
        thenGo(
          await refundPayment(ports, actor, { ...wanted, orderId: param('id') }),
          url,
          'Refunded.',
        ),
      ),
      stop: form(z.object({}), async (_nothing, { ports, actor, param, url }) =>
        thenGo(await stopOrder(ports, actor, param('id')), url, 'Canceled.'),
      ),
    },
  });
}
