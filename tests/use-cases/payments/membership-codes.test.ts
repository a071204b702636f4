import t from 'tap';
import { DAY } from '../../../domain/shared/time.ts';
import { startShop } from '../../support/payments.ts';
import { succeeded } from '../../support/results.ts';

async function shopWithCode(t, terms) {
  const shop = await startShop(t);
  await shop.addCode('RURAL', { programId: 'membership:individual', ...terms });
  return { shop, who: await shop.signedIn() };
}

t.test('by card, a code lowers the first year and no later one', async (t) => {
  const { shop, who } = await shopWithCode(t, { value: 25 });
  const page = succeeded(await shop.join(who, { code: ' rural ' }));
  t.equal(succeeded(await shop.join(who, { code: 'RURAL' })), page);
  await shop.pay({ ok: true, value: page });
  t.equal(await shop.takings(), 29_775);
  shop.clock.advance(367 * DAY);
  await shop.runJobs('reconcile-payments');
  t.equal(await shop.takings(), 29_775 + 39_700);
});

t.test('by invoice too, and the renewal invoice is at the full price', async (t) => {
  const { shop, who } = await shopWithCode(t, { kind: 'amount', value: 10_000 });
  succeeded(await shop.join(who, { method: 'invoice' }));
  const invoice = await shop.invoice(
    who,
    await shop.join(who, { method: 'invoice', code: 'RURAL' }),
  );
  t.match(invoice, { total: 29_700, lines: [{ note: /code RURAL/ }] });
  await shop.payByCheck(invoice);
  shop.clock.advance(300 * DAY);
  await shop.runJobs('send-renewal-invoices');
  t.match(await shop.orders(who), [{ total: 39_700 }, { total: 29_700 }, { status: 'canceled' }]);
});

t.test('a free year needs no card, and a double click gives only one', async (t) => {
  const { shop, who } = await shopWithCode(t, {});
  const press = async () => succeeded(await shop.join(who, { code: 'RURAL' }));
  t.equal(new Set(await Promise.all([press(), press()])).size, 1);
  t.match(await shop.standing(who), { member: true, membership: { reason: 'scholarship' } });
  t.equal(await shop.lastDay(who), '2028-01-11');
  t.same(shop.stripe.all('checkout.session'), []);
  t.same(await shop.subjects(who), ['Your Individual Leader membership is covered']);
  shop.clock.advance(DAY);
  t.match(await shop.join(who, { code: 'RURAL' }), { message: /used that code already/ });
});

t.test('its limit counts open checkouts, and one that lapses gives its use back', async (t) => {
  const { shop, who } = await shopWithCode(t, { value: 50, maxUses: 1 });
  const other = await shop.signedIn();
  await shop.invoice(who, await shop.join(who, { code: 'RURAL', method: 'invoice' }));
  succeeded(await shop.join(who, { code: 'RURAL' }));
  t.match(await shop.join(other, { code: 'RURAL' }), { message: /used up/ });

  await shop.addCode('ONCE', { programId: 'membership:individual', value: 50, maxUses: 1 });
  succeeded(await shop.join(await shop.signedIn(), { code: 'ONCE' }));
  shop.clock.advance(DAY);
  await shop.runJobs('expire-orders');
  succeeded(await shop.join(other, { code: 'ONCE' }));
});

t.test('a code is good only for what it names', async (t) => {
  const { shop, who } = await shopWithCode(t, {});
  await shop.addCode('ANY-PROGRAM');
  t.match(await shop.join(who, { code: 'ANY-PROGRAM' }), { field: 'code' });
  t.match(await shop.join(who, { code: 'RURAL', tier: 'organization' }), { field: 'code' });
  t.match(await shop.register(who, 'toolkit', { code: 'RURAL' }), { field: 'code' });
});

t.test('a code makes no second invoice, and no discount on a charge that is put off', async (t) => {
  const { shop, who } = await shopWithCode(t, { value: 50 });
  const invoice = await shop.invoice(who, await shop.join(who, { method: 'invoice' }));
  t.match(await shop.join(who, { method: 'invoice', code: 'RURAL' }), { message: /open invoice/ });
  await shop.payByCheck(invoice);
  t.match(await shop.join(who, { code: 'RURAL' }), { message: /only on an invoice/ });
  t.equal((await shop.orders(who)).length, 1);
});
