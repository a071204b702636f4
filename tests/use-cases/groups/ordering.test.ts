import t from 'tap';
import { collectPaymentData } from '../../../domain/cards/personal-data.ts';
import { ownPlaces } from '../../../domain/programs/own-places.ts';
import { buyGroup } from '../../../domain/groups/buy-group.ts';
import { reviewGroup } from '../../../domain/groups/review-group.ts';
import { showGroup } from '../../../domain/groups/show-group.ts';
import {
  addressOf,
  COUNCIL,
  groupPrice,
  lastGroupOrder,
  listOf,
  onlyCohort,
  orderGroup,
  placesOf,
  stagesOf,
  subjectsAt,
} from '../../support/groups.ts';
import { alerts } from '../../support/invoices.ts';
import { grant } from '../../support/memberships.ts';
import { invite, paidOrganization, seated } from '../../support/organizations.ts';
import { startShop } from '../../support/payments.ts';
import { giveProgram } from '../../support/programs.ts';
import { succeeded } from '../../support/results.ts';

async function town(t, cohort = {}) {
  const shop = await startShop(t);
  const cohortId = await onlyCohort(shop, cohort);
  const taken = async () => (await shop.ports.cohorts.find(cohortId, shop.clock.now())).taken;
  return { shop, cohortId, taken, clerk: await shop.signedIn() };
}

const names = listOf(['Ada', 'Ben']);

t.test('a program’s revenue keeps the program’s name when a group paid last', async (t) => {
  const { shop, clerk } = await town(t);
  await shop.pay(await orderGroup(shop, clerk, { names }));
  const { title } = await shop.ports.programs.find('bootcamp');
  const [product] = await shop.ports.reports.revenueByProduct({
    from: 0,
    until: shop.clock.now() + 1,
  });
  t.same([product.title, product.revenue], [title, 2 * 29_700]);
});

t.test('a buyer pays by card for people with no account, and does not attend', async (t) => {
  const { shop, clerk, taken } = await town(t);
  const placed = await orderGroup(shop, clerk, { names, unnamed: 1 });
  t.equal(await taken(), 3);
  t.notOk(
    await shop.ports.people.findByEmail(addressOf('Ada')),
    'an unpaid order puts nobody on file',
  );
  await shop.pay(placed);
  t.equal(await shop.takings(), 3 * 29_700);
  t.same(await stagesOf(shop, await lastGroupOrder(shop)), ['registered', 'registered', 'unnamed']);
  t.same(await shop.places(clerk), []);
  t.match(await shop.ports.people.findByEmail(addressOf('Ada')), {
    firstName: 'Ada',
    lastName: 'Sample',
  });
  const mail = (await shop.mails(addressOf('Ben'))).find(({ subject }) =>
    /are registered/.test(subject),
  );
  t.match(mail.links.join(), '/auth/forgot?to=ben%40council.example.org');
  t.match(mail.text, 'ordered this place for you');
  const [downloaded] = await collectPaymentData(shop.ports, clerk.person);
  t.same(downloaded.listed[0], { name: 'Ada Sample', email: addressOf('Ada') });
  t.equal(await alerts(shop), '');
});

t.test('all places are held or none, up to fifty', async (t) => {
  const { shop, clerk, taken, cohortId } = await town(t, { capacity: 7 });
  for (const chosen of [cohortId, null])
    t.match(await orderGroup(shop, clerk, { names: listOf(COUNCIL), cohortId: chosen }), {
      code: 'cohort-full',
    });
  t.match(await orderGroup(shop, clerk, { names, unnamed: 49 }), { message: '51 places' });
  const both = await Promise.all(
    [clerk, await shop.signedIn()].map((who) => orderGroup(shop, who, { unnamed: 4, cohortId })),
  );
  t.equal(both.filter(({ ok }) => ok).length, 1);
  t.equal(await taken(), 4);
});

t.test('a repeat gets the same page, and a changed list replaces the order', async (t) => {
  const { shop, clerk, taken } = await town(t);
  const [first, second] = await Promise.all([1, 2].map(() => orderGroup(shop, clerk, { names })));
  t.equal(succeeded(first), succeeded(second));
  const back = await reviewGroup(shop.ports, clerk.actor, {
    programId: 'bootcamp',
    organizationId: '',
    forCaller: false,
  });
  t.equal(back.value.choices.names, names.replace(', ', '\n'), 'the list is there on coming back');
  const changed = await orderGroup(shop, clerk, { names: listOf(['Ada', 'Cleo']) });
  t.not(succeeded(changed), first.value);
  t.equal(await taken(), 2);
  await shop.pay(changed);
  t.match(await orderGroup(shop, clerk, { names }), {
    message: 'already has a place in your order',
  });
});

t.test('an open invoice keeps the same people from being paid for by card', async (t) => {
  const { shop, clerk } = await town(t);
  const invoice = await shop.invoice(
    clerk,
    await orderGroup(shop, clerk, { names, unnamed: 1, method: 'invoice' }),
  );
  t.same(
    invoice.lines.map(({ note }) => note),
    ['Ada Sample', 'Ben Sample', 'To be named'],
  );
  t.match(await orderGroup(shop, clerk, { names }), { code: 'already-registered' });
  await shop.pay(await orderGroup(shop, clerk, { names: listOf(['Cleo']) }));
  t.match(
    await shop.ports.invoices.find(invoice.id),
    { status: 'open' },
    'another group leaves it open',
  );
});

t.test('nothing is ordered at a total that the buyer did not see', async (t) => {
  const { shop, clerk, taken } = await town(t);
  const wanted = {
    programId: 'bootcamp',
    names,
    unnamed: 0,
    cohortId: null,
    code: '',
    payer: '',
    method: 'card',
  };
  t.match(await buyGroup(shop.ports, clerk.actor, { ...wanted, agreed: 29_700 }), {
    code: 'total-changed',
  });
  t.equal(await taken(), 0);
});

t.test('the member price goes to a buyer who is a member, and to her seat holders', async (t) => {
  const { shop } = await town(t);
  const city = await paidOrganization(shop);
  await seated(shop, city, { email: addressOf('Ada') });
  succeeded(await invite(shop, city, addressOf('Ben')));
  await grant(shop, (await shop.signedIn({ email: addressOf('Cleo') })).person, { days: 90 });
  const list = `${city.manager.person.email}, ${listOf(['Ada', 'Ben', 'Cleo'])}`;
  const price = succeeded(await groupPrice(shop, city.manager, { names: list, unnamed: 1 }));
  t.same(
    price.lines.map(({ basis }) => basis),
    ['member', 'member', 'invited', 'public', 'public'],
  );
  t.match(price, { total: 3 * 29_700, cheaper: null });
});

t.test('an outside address shows nothing, and staff hear of what was overpaid', async (t) => {
  const { shop, clerk, cohortId } = await town(t);
  const onFile = (name) =>
    shop.signedIn({ email: addressOf(name), firstName: 'Secret', lastName: name });
  const before = await groupPrice(shop, clerk, { names });
  await grant(shop, (await onFile('Ada')).person, { days: 90 });
  const ben = await onFile('Ben');
  await giveProgram(shop, ben, 'bootcamp', cohortId);
  t.same(await groupPrice(shop, clerk, { names }), before);

  await shop.payByCheck(
    await shop.invoice(clerk, await orderGroup(shop, clerk, { names, method: 'invoice' })),
  );
  const order = await lastGroupOrder(shop);
  const seen = await placesOf(shop, order, clerk.actor);
  t.match(
    seen,
    [1, 2].map(() => ({ stage: 'registered', personId: null, passable: true })),
  );
  t.notMatch(
    JSON.stringify([seen, await shop.mails(clerk.person.email)]),
    /Secret|no longer needed/,
  );
  t.match(await alerts(shop), /Secret Ada is a member.*\$297.00 more/);
  t.match(await alerts(shop), /Secret Ben was already registered.*\$297.00 for a second place/);
  t.equal((await shop.places(ben)).length, 1);
  t.match(await subjectsAt(shop, 'Ben'), 'A second place');
  t.match(await showGroup(shop.ports, ben.actor, order.id), { kind: 'not-found' });
});

t.test('an unpaid order never blocks an address’s owner', async (t) => {
  const { shop, clerk } = await town(t);
  const ada = await shop.signedIn({ email: addressOf('Ada') });
  const group = await orderGroup(shop, clerk, { names });
  const own = await shop.register(ada, 'bootcamp');
  await shop.pay(group);
  await shop.pay(own);
  t.equal((await shop.places(ada)).length, 1);
  t.match(await alerts(shop), 'Refund the difference, $297.00');
});

t.test('staff order for a caller, at the caller’s prices', async (t) => {
  const { shop, clerk } = await town(t);
  const staff = await shop.signedIn({ role: 'staff' });
  await grant(shop, staff.person, { days: 90 });
  const caller = { email: 'caller@example.org', firstName: 'Cal', lastName: 'Ler' };
  t.notOk((await orderGroup(shop, clerk, { names, caller })).ok, 'nobody else may');
  const list = `${names}, ${staff.person.email}`;
  const invoice = await shop.invoice(staff, await orderGroup(shop, staff, { names: list, caller }));
  t.match(invoice, {
    total: 3 * 29_700,
    holderId: (await shop.ports.people.findByEmail(caller.email)).id,
  });
  t.match((await shop.mails(caller.email)).at(-1).subject, /Invoice/i);
});

t.test('a caller’s order waits for whoever has their address to confirm it', async (t) => {
  const { shop } = await town(t);
  const staff = await shop.signedIn({ role: 'staff' });
  const { person } = await shop.signedIn({ confirmedAt: null });
  const placed = await orderGroup(shop, staff, { names: person.email, caller: person });
  await shop.payByCheck(await shop.invoice(staff, placed));
  t.same(await ownPlaces(shop.ports, person), []);
  const mail = (await shop.mails(person.email)).map(({ text }) => text).join();
  t.match(mail, 'Claim my place');
  t.match(mail, 'sign up with this email address');
});
