import type { Site } from '../../site/site.ts';
import { adminOrders } from './admin-orders.ts';
import { billing } from './billing.ts';
import { functionsApi } from './functions-api.ts';
import { membershipCheckout } from './membership-checkout.ts';
import { programCheckout } from './program-checkout.ts';
import { returnPages } from './return-pages.ts';
import { webhook } from './webhook.ts';

export function paymentRoutes(site: Site) {
  membershipCheckout(site);
  programCheckout(site);
  returnPages(site);
  billing(site);
  adminOrders(site);
  webhook(site);
  functionsApi(site);
}
