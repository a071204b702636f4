import t from 'tap';
import { operator } from '../../../domain/access/actor.ts';
import { refundPayment } from '../../../domain/billing/refund-payment.ts';
import { payDifference } from '../../../domain/groups/pass-place.ts';
import { keepPlaces, releaseUnpaidPlaces } from '../../../domain/groups/unpaid-places.ts';
import { deleteAccount } from '../../../domain/my-account/delete-account.ts';
import { cancelCohort } from '../../../domain/programs/change-cohort.ts';
import { addDays, dayOf, endOfDay, MINUTE } from '../../../domain/shared/time.ts';
import {
  addressOf,
  lastGroupOrder,
  listOf,
  onlyCohort,
  orderGroup,
  pass,
  placesOf,
  refundOne,
  stagesOf,
  subjectsAt,
} from '../../support/groups.ts';
import { alerts, cardPage, pay } from '../../support/invoices.ts';
import { invite, paidOrganization, seated } from '../../support/organizations.ts';
import { startShop } from '../../support/payments.ts';
import { newCohort } from '../../support/programs.ts';
import { succeeded } from '../../support/results.ts';

/** Ada holds one of the city's seats, Ben is outside, and the third place is unnamed. */
async function ordered(t, { method = 'card', daysAhead = 7, programId = 'bootcamp' } = {}) {
  const shop = await startShop(t);
  const firstDay = addDays(dayOf(shop.clock.now()), daysAhead);
  const cohortId = await onlyCohort(shop, { firstDay });
  const city = await paidOrganization(shop);
  const clerk = city.manager;
  const ada = await seated(shop, city, { email: addressOf('Ada') });
  const placed = await orderGroup(shop, clerk, {
    names: listOf(['Ada', 'Ben']),
    unnamed: 1,
    method,
    programId,
  });
  const invoice = await (method === 'card' ? shop.pay(placed) : shop.invoice(clerk, placed));
  const cohort = () => shop.ports.cohorts.find(cohortId, shop.clock.now());
  const roster = async () =>
    (await shop.ports.registrations.inCohort(cohortId)).map(({ email }) => email).toSorted();
  return { shop, city, clerk, ada, invoice, cohort, roster, order: await lastGroupOrder(shop) };
}

t.test('a place is named or passed on until its cohort starts', async (t) => {
  const { shop, clerk, order, cohort, roster, ada } = await ordered(t);
  succeeded(await pass(shop, clerk, order, 1, 'Cleo'));
  t.same(await roster(), ['Ada', 'Cleo'].map(addressOf));
  t.match(await subjectsAt(shop, 'Ben'), 'was passed on');
  t.match(await subjectsAt(shop, 'Cleo'), 'You are registered');
  const [session] = await shop.ports.events.ofCohort((await cohort()).id);
  const ticketOf = async (name) =>
    shop.ports.bookings.findHeld(session.id, {
      personId: (await shop.ports.people.findByEmail(addressOf(name))).id,
      email: null,
    });
  t.match(
    [await ticketOf('Ben'), await ticketOf('Cleo')],
    [{ status: 'canceled' }, { status: 'confirmed' }],
  );
  t.match(await pass(shop, clerk, order, 2, 'Cleo'), { message: 'already has one of your places' });
  t.match(await pass(shop, ada, order, 1, 'Dev'), { kind: 'not-found' });

  shop.clock.set((await cohort()).startsAt);
  t.match(await pass(shop, clerk, order, 1, 'Dev'), { message: 'no longer be passed on' });
  succeeded(await pass(shop, clerk, order, 2, 'Dev'));
  t.same(
    await roster(),
    ['Ada', 'Cleo', 'Dev'].map(addressOf),
    'a paid place is never wasted unnamed',
  );
});

t.test('a self-paced program that someone has had cannot be passed on', async (t) => {
  const { shop, clerk, order } = await ordered(t, { programId: 'toolkit' });
  t.notOk((await pass(shop, clerk, order, 1, 'Cleo')).ok);
  succeeded(await pass(shop, clerk, order, 2, 'Cleo'));
});

t.test('a member price passes only to a seat holder, unless the difference is paid', async (t) => {
  const { shop, city, clerk, order, roster } = await ordered(t);
  t.match(await pass(shop, clerk, order, 0, 'Cleo'), { message: 'pay the $297 difference' });
  succeeded(await invite(shop, city, addressOf('Eli')));
  t.match(await pass(shop, clerk, order, 0, 'Eli'), { message: 'once they accept' });
  await seated(shop, city, { email: addressOf('Dev') });
  succeeded(await pass(shop, clerk, order, 0, 'Dev'));

  const key = { orderId: order.id, placeId: (await placesOf(shop, order))[0].id, method: 'card' };
  const page = await payDifference(shop.ports, clerk.actor, key);
  t.same(
    await payDifference(shop.ports, clerk.actor, key),
    page,
    'a second press gets the same page',
  );
  t.notOk((await pass(shop, clerk, order, 0, 'Cleo')).ok);
  shop.clock.advance(MINUTE);
  await shop.pay(page);
  t.match((await shop.ledger()).at(-1), { amount: 29_700, productKind: 'program' });
  t.notOk((await payDifference(shop.ports, clerk.actor, key)).ok, 'it is paid once');
  const now = shop.clock.now();
  const sold = await shop.ports.reports.revenueByProduct({ from: now - 1000, until: now + 1 });
  t.same(
    sold.map(({ title }) => title),
    [(await shop.ports.programs.find('bootcamp')).title],
    'it is revenue of the program',
  );
  succeeded(await pass(shop, clerk, order, 0, 'Cleo'));
  t.same(await roster(), ['Ben', 'Cleo'].map(addressOf));
});

for (const method of ['card', 'invoice'])
  t.test(`one place is refunded alone, and once, when paid by ${method}`, async (t) => {
    const { shop, order, invoice, cohort } = await ordered(t, { method });
    if (invoice) {
      t.notOk((await refundOne(shop, order, 1)).ok, 'not before it is paid');
      await shop.payByCheck(invoice);
    }
    const before = await shop.takings();
    for (const result of await Promise.all([1, 2].map(() => refundOne(shop, order, 1))))
      succeeded(result);
    succeeded(await refundOne(shop, order, 1));
    t.equal(await shop.takings(), before - 29_700);
    t.same(await stagesOf(shop, order), ['registered', 'refunded', 'unnamed']);
    t.match(await subjectsAt(shop, 'Ben'), 'has ended');

    succeeded(await refundOne(shop, order, 2));
    t.equal(await shop.takings(), before - 2 * 29_700);
    t.same(
      await stagesOf(shop, order),
      ['registered', 'refunded', 'refunded'],
      'the free place stays',
    );
    t.equal((await cohort()).taken, 1);
  });

t.test('staff are told whether each refund goes to the card, or is theirs to send', async (t) => {
  const { shop, order, invoice } = await ordered(t, { method: 'invoice' });
  succeeded(await pay(shop, invoice, { amount: 29_700 }));
  await shop.pay(await cardPage(shop, invoice));
  for (const [index, source] of [
    [1, 'check'],
    [2, 'card'],
  ]) {
    t.equal((await placesOf(shop, order))[index].refundsToCard, source === 'card');
    succeeded(await refundOne(shop, order, index));
    t.match((await shop.ledger()).at(-1), { kind: 'refund', amount: -29_700, source });
  }
});

const endings = {
  alone: (shop, order) => refundOne(shop, order, 0),
  async 'with its order'({ ports }, { id: orderId, total: amount }) {
    const [{ paymentId }] = await ports.ledger.ofOrder(orderId);
    return refundPayment(ports, operator, { orderId, paymentId, amount, seen: 1 });
  },
};

for (const [how, end] of Object.entries(endings))
  t.test(`a difference that was paid is flagged when its place ends ${how}`, async (t) => {
    const { shop, clerk, order } = await ordered(t);
    const key = { orderId: order.id, placeId: (await placesOf(shop, order))[0].id, method: 'card' };
    await shop.pay(await payDifference(shop.ports, clerk.actor, key));
    succeeded(await end(shop, order));
    t.match(await alerts(shop), /^[^\n]*Refund its difference too, \$297.00.$/);
  });

t.test('unnamed places follow a canceled cohort into the next', async (t) => {
  const { shop, order, cohort } = await ordered(t);
  succeeded(await cancelCohort(shop.ports, operator, (await cohort()).id));
  const next = await newCohort(shop, { programId: 'bootcamp' });
  t.match(
    await shop.ports.registrations.ofOrder(order.id),
    [1, 2, 3].map(() => ({ cohortId: next })),
  );
});

t.test('a deleted account leaves its place to the buyer, with no name on it', async (t) => {
  const { shop, order, ada } = await ordered(t);
  succeeded(await deleteAccount(shop.ports, ada.actor));
  t.match((await placesOf(shop, order))[0], { name: /^$/, email: /^$/, stage: 'unnamed' });
});

t.test('so does one that is in line for a cohort', async (t) => {
  const { shop, order, ada, cohort } = await ordered(t);
  succeeded(await cancelCohort(shop.ports, operator, (await cohort()).id));
  succeeded(await deleteAccount(shop.ports, ada.actor));
  t.same(await stagesOf(shop, order), ['unnamed', 'inLine', 'unnamed']);
});

async function asked(shop) {
  await shop.runJobs('ask-about-unpaid-places');
  return (await alerts(shop)).split('\n').filter((line) => /Keep or release/.test(line));
}

t.test(
  'staff are asked about unpaid places on the due date, and may keep or release them',
  async (t) => {
    const { shop, order, invoice, cohort } = await ordered(t, { method: 'invoice', daysAhead: 90 });
    shop.clock.set(endOfDay(invoice.dueOn) - 1);
    t.same(await asked(shop), []);
    shop.clock.advance(1);
    t.match(await asked(shop), ['with 3 places unpaid']);
    const lastDay = addDays(invoice.dueOn, 20);
    succeeded(await keepPlaces(shop.ports, operator, { orderId: order.id, lastDay }));
    shop.clock.set(endOfDay(lastDay) - 1);
    t.same([await asked(shop), (await cohort()).taken], [[], 3]);
    shop.clock.advance(1);
    t.equal((await asked(shop)).length, 1);
    succeeded(await releaseUnpaidPlaces(shop.ports, operator, order.id));
    t.same([await asked(shop), (await cohort()).taken], [[], 0]);
    t.same(await stagesOf(shop, order), ['released', 'released', 'released']);
    await shop.payByCheck(invoice);
    t.equal((await cohort()).taken, 3, 'a late check still gets its places');
  },
);

t.test(
  'they are asked at the first session if that is sooner, and keeping lets people in',
  async (t) => {
    const { shop, order, cohort } = await ordered(t, { method: 'invoice' });
    shop.clock.set((await cohort()).startsAt);
    t.match(await asked(shop), ['has begun']);
    succeeded(
      await keepPlaces(shop.ports, operator, {
        orderId: order.id,
        lastDay: addDays(dayOf(shop.clock.now()), 14),
      }),
    );
    t.same(await stagesOf(shop, order), ['registered', 'registered', 'unnamed']);
    t.same(await asked(shop), []);
  },
);
