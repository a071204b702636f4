import t from 'tap';
import { cancelInvoice } from '../../../domain/invoices/cancel-invoice.ts';
import { eraseOrganizationData } from '../../../domain/organizations/personal-data.ts';
import { DAY, instantOf } from '../../../domain/shared/time.ts';
import { BILLING, paidInvoice, pay } from '../../support/invoices.ts';
import {
  accept,
  invite,
  isMember,
  lastDayOf,
  paidOrganization,
  seated,
} from '../../support/organizations.ts';
import { startShop } from '../../support/payments.ts';
import { startProduct } from '../../support/product.ts';
import { succeeded } from '../../support/results.ts';

const END = instantOf('2028-01-12');

/** Runs the job with so many days left, and returns the holder's renewal invoices. */
async function renewalsAt(site, daysLeft, holderId) {
  site.clock.set(END - daysLeft * DAY);
  await site.runJobs('send-renewal-invoices');
  return (await site.ports.invoices.ofHolders([holderId], 1)).items.filter(({ renews }) => renews);
}

async function invoicedMember(site) {
  const member = await site.signedIn();
  await paidInvoice(site, member);
  return { ...member, renewalsAt: (daysLeft) => renewalsAt(site, daysLeft, member.person.id) };
}

t.test('one renewal goes out 90 days ahead, and paying early adds to the old end', async (t) => {
  const site = await startProduct(t, { env: { BASE_URL: 'https://gain.example.org' } });
  const member = await invoicedMember(site);
  await site.ports.tiers.save({ ...(await site.ports.tiers.get('individual')), price: 42_000 });
  t.same(await member.renewalsAt(91), []);
  const [renewal] = await member.renewalsAt(90);
  t.has(renewal, { total: 42_000, billing: { ...BILLING, poNumber: '' } });
  t.equal(renewal.lines[0].note, 'Renewal: January 12, 2028 to January 11, 2029');
  t.match((await site.mails(BILLING.contactEmail)).at(-1).subject, /^Renewal invoice/);
  t.equal((await member.renewalsAt(66)).length, 1);
  await pay(site, renewal);
  t.equal(await lastDayOf(site, member), '2029-01-11');
  t.equal((await member.renewalsAt(30)).length, 1);
  t.equal((await member.renewalsAt(90 - 366)).length, 2, 'and so on the next year');
});

t.test('an unpaid renewal keeps access for 14 days', async (t) => {
  const site = await startProduct(t);
  const member = await invoicedMember(site);
  await member.renewalsAt(90);
  site.clock.set(END + 14 * DAY - 1);
  t.equal(await isMember(site, member), true);
  site.clock.advance(1);
  t.equal(await isMember(site, member), false);
});

t.test('a declined renewal is not sent again', async (t) => {
  const site = await startProduct(t);
  const member = await invoicedMember(site);
  const [{ id }] = await member.renewalsAt(90);
  succeeded(await cancelInvoice(site.ports, member.actor, { id, reason: 'Not renewing.' }));
  t.same(
    (await member.renewalsAt(80)).map(({ status }) => status),
    ['void'],
  );
});

t.test('someone who has subscribed by card gets none, and an open one is voided', async (t) => {
  const site = await startShop(t);
  const [early, late] = [await invoicedMember(site), await invoicedMember(site)];
  await site.pay(await site.join(early));
  t.same(await early.renewalsAt(90), []);
  t.has(await late.renewalsAt(90), [{ status: 'open' }]);
  await site.pay(await site.join(late));
  t.same(
    (await late.renewalsAt(89)).map(({ status }) => status),
    ['void'],
  );
});

t.test('someone whose seat outlasts their own year gets none', async (t) => {
  const site = await startProduct(t);
  const member = await invoicedMember(site);
  site.clock.advance(100 * DAY);
  succeeded(await invite(site, await paidOrganization(site), member.person.email));
  succeeded(await accept(site, member));
  t.same(await member.renewalsAt(90), []);
});

t.test('an organization without a manager is renewed through its billing contact', async (t) => {
  const site = await startProduct(t);
  const manager = await site.signedIn();
  const { holderId } = await paidInvoice(site, manager, { tier: 'organization' });
  const holder = await seated(site, { manager, organizationId: holderId });
  await site.ports.transaction(() => eraseOrganizationData(site.ports, manager.person));
  const [renewal] = await renewalsAt(site, 90, holderId);
  const sent = (await site.mails()).filter(({ subject }) => subject.startsWith('Renewal'));
  t.same(
    sent.map(({ to }) => to),
    [BILLING.contactEmail],
  );
  await pay(site, renewal);
  t.equal(await lastDayOf(site, holder), '2029-01-11');
});
