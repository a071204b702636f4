import { sqliteBillingCustomers } from '../../adapters/sqlite/payments/billing-customers.ts';
import { sqliteLedger } from '../../adapters/sqlite/payments/ledger.ts';
import { sqliteOrders } from '../../adapters/sqlite/payments/orders.ts';
import { sqliteSubscriptions } from '../../adapters/sqlite/payments/subscriptions.ts';
import type { PaymentPorts } from '../../domain/payments/ports.ts';
import type { Base } from './base.ts';
import { composeGateway } from './gateway.ts';

export const composePayments = (base: Base): PaymentPorts => ({
  gateway: composeGateway(base),
  orders: sqliteOrders(base.db),
  ledger: sqliteLedger(base.db),
  billingCustomers: sqliteBillingCustomers(base.db),
  subscriptions: sqliteSubscriptions(base.db),
});
