import t from 'tap';
import { startShop } from '../../support/payments.ts';
import { startSiteOnStripe } from '../../support/stripe.ts';

t.test('staff add a code for a tier, and a buyer joins with it', async (t) => {
  const shop = await startShop(t, startSiteOnStripe);
  const staff = await shop.signedIn({ role: 'staff' });
  t.match((await staff.get('/admin/codes')).text, 'Individual Leader membership, one year');
  const code = { code: 'RURAL', programId: 'membership:individual', kind: 'percent', value: '100' };
  await staff.post('/admin/codes', 'create', code);

  const buyer = await shop.signedIn();
  const buy = (typed) =>
    buyer.post('/checkout/membership/individual', 'buy', { method: 'card', code: typed });
  t.match((await buy('RURL')).errors, [{ field: 'code', message: /do not know/ }]);
  t.match((await (await buy('rural')).follow()).text, 'Your membership is active');
});
