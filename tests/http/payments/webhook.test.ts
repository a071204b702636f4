import t from 'tap';
import { sizes } from '../../../domain/shared/limits.ts';
import { startShop } from '../../support/payments.ts';
import { succeeded } from '../../support/results.ts';
import { startSiteOnStripe } from '../../support/stripe.ts';

t.test('only a fresh event with Stripe’s signature on its exact bytes is taken', async (t) => {
  const shop = await startShop(t, startSiteOnStripe);
  const post = ({ body, signature }) =>
    shop.app.inject({
      method: 'POST',
      url: '/webhooks/stripe',
      payload: body,
      headers: {
        'content-type': 'application/json',
        ...(signature && { 'stripe-signature': signature }),
      },
    });
  const who = await shop.signedIn();
  shop.stripe.pay(succeeded(await shop.join(who)));
  const { take, sign } = shop.stripe.webhooks;
  const event = take().find(({ type }) => type === 'invoice.paid');
  const signed = sign(event);

  for (const forged of [
    { body: signed.body },
    { ...signed, body: `${signed.body} ` },
    { ...signed, body: '' },
    sign(event, shop.clock.now() / 1000 - 301),
  ]) {
    const answer = await post(forged);
    t.equal(answer.statusCode, 400);
    t.notMatch(answer.body, shop.stripe.webhookSecret.slice(-4));
  }
  t.equal((await post({ ...signed, body: 'x'.repeat(sizes.webhook + 1) })).statusCode, 413);
  t.notOk(await shop.isMember(who));
  t.equal((await post(signed)).statusCode, 200);
  t.ok(await shop.isMember(who));
});
