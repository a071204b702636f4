import { mock } from 'node:test';
import t from 'tap';
import { startSession } from '../../../domain/accounts/start-session.ts';
import { startShop } from '../../support/payments.ts';
import { succeeded } from '../../support/results.ts';
import { startSiteOnStripe } from '../../support/stripe.ts';

const JOIN = '/checkout/membership/individual';
const LONGEST_WAIT = 10_000;

/** Time stands still but for one jump, so a site that would wait any longer never answers. */
async function answerDuringHang({ stripe }, ask) {
  let now = performance.now();
  mock.method(performance, 'now', () => now);
  mock.timers.enable({ apis: ['setTimeout'] });
  try {
    const waiting = stripe.hang();
    const answer = ask();
    await waiting;
    now += LONGEST_WAIT;
    mock.timers.tick(LONGEST_WAIT);
    return await answer;
  } finally {
    mock.reset();
    stripe.recover();
  }
}

const tryAgain = { status: 503, text: /not answering right now. Please try again/ };

t.test('Join answers within 10 seconds, and a second press is charged once', async (t) => {
  const shop = await startShop(t, startSiteOnStripe);
  const who = await shop.signedIn();
  t.match(await answerDuringHang(shop, () => who.post(JOIN, 'buy')), tryAgain);
  shop.stripe.pay((await who.post(JOIN, 'buy')).location);
  await shop.deliver();
  t.ok(await shop.isMember(who));
  t.equal(await shop.takings(), 39_700);
});

t.test('so does the return page, which says not to pay again', async (t) => {
  const shop = await startShop(t, startSiteOnStripe);
  const who = await shop.signedIn();
  shop.stripe.pay(succeeded(await shop.join(who)));
  const back = shop.latest('checkout.session').success_url;
  t.match(await answerDuringHang(shop, () => who.get(back)), { text: /do not pay again/ });
});

for (const [what, path, form] of [
  ['Register', '/checkout/programs/toolkit', 'buy'],
  ['Manage Subscription', '/account/billing', 'portal'],
  ['the refresh button', '/account/billing', 'refresh'],
]) {
  t.test(`so does ${what}`, async (t) => {
    const shop = await startShop(t, startSiteOnStripe);
    const who = await shop.subscriber();
    t.match(await answerDuringHang(shop, () => who.post(path, form, { method: 'card' })), tryAgain);
  });
}

t.test('so does the API', async (t) => {
  const shop = await startShop(t, startSiteOnStripe);
  const token = await startSession(shop.ports, (await shop.signedIn()).person.id, 'api');
  const answer = await answerDuringHang(shop, async () =>
    shop.app.inject({
      method: 'POST',
      url: '/functions/v1/create-checkout',
      headers: { authorization: `Bearer ${token}` },
      payload: { tier: 'individual' },
    }),
  );
  t.match([answer.statusCode, answer.json()], [503, { error: tryAgain.text }]);
});
