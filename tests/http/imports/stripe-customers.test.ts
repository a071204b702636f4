import t from 'tap';
import { DAY } from '../../../domain/shared/time.ts';
import { PASSWORD, resetAs, viewerOf } from '../../support/accounts.ts';
import { importer, lines, membershipOf } from '../../support/imports.ts';
import { startSiteOnStripe } from '../../support/stripe.ts';

t.test(
  'a customer id links a subscription on an older Product, so nobody pays again',
  async (t) => {
    const site = await startSiteOnStripe(t);
    const { stripe } = site;
    const [ada, city] = [stripe.addCustomer().id, stripe.addCustomer().id];
    for (const customer of [ada, city]) stripe.subscribeElsewhere(customer);
    site.clock.advance(30 * DAY);
    const staff = await importer(site);
    await staff.importList(
      lines(
        'id,Email,Name,Plan,Status',
        `${ada},ada@example.org,Ada Sample,Individual Leader,active`,
        `${city},bo@example.org,Bo Sample,City/Organization,active`,
      ),
    );
    await site.runJobs('settle-stale-customers');
    t.match(await membershipOf(site, 'ada@example.org'), /^individual 2028-01-1/);
    t.match(await membershipOf(site, 'bo@example.org'), /^organization 2028-01-1/);
    t.same(await site.mails(), []);

    const member = await resetAs(site, 'ada@example.org', PASSWORD);
    t.has(await viewerOf(member), { subscribed: true, canManage: true });
    await member.post('/checkout/membership/individual', 'buy');
    t.same(stripe.all('checkout.session'), []);

    site.clock.advance(366 * DAY);
    await stripe.webhooks.deliver();
    t.match(await membershipOf(site, 'ada@example.org'), /^individual 2029-01-1/);
  },
);
