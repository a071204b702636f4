import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { startSession } from '../../domain/accounts/start-session.ts';
import { standingOf } from '../../domain/memberships/standing-of.ts';
import { maintenance } from '../../server/composition/maintenance.ts';
import { townHall } from '../support/events.ts';
import { scratchFolder, startProduct } from '../support/product.ts';
import { BUILT, spawnServer } from '../support/server.ts';
import { startSmtp } from '../support/smtp.ts';
import { stripeDouble } from '../support/stripe-double/index.ts';
import { traffic } from './traffic.ts';

const PLACES = 10;

function seeded(seed) {
  const draws = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 10_007 });
  let next = 0;
  return () => draws[next++ % draws.length] / 1_000_000;
}

async function prepare(site, kills) {
  const buyers = [];
  const events = [];
  await site.ports.transaction(async () => {
    while (buyers.length < kills * 20) {
      const { person } = await site.signedIn();
      buyers.push({ id: person.id, token: await startSession(site.ports, person.id, 'api') });
    }
    while (events.length < kills / 2) events.push(await townHall(site, { capacity: PLACES }));
  });
  return { buyers, events };
}

async function untilSettled({ product: { db } }) {
  const any = (query) => query.select('id').limit(1).executeTakeFirst();
  for (let waited = 0; waited < 600; waited++) {
    const busy =
      (await any(db().selectFrom('billingCustomers').where('stale', '=', true))) ??
      (await any(db().selectFrom('outbox').where('sentAt', 'is', null)));
    if (!busy) return;
    await sleep(500);
  }
}

async function* faults({ ports, product }, { acknowledged, stripe, smtp }) {
  const [bookings, ledger, outbox] = await Promise.all(
    ['bookings', 'ledger', 'outbox'].map((table) =>
      product.db().selectFrom(table).selectAll().execute(),
    ),
  );
  const mailed = new Set(smtp.received.flatMap(({ recipients }) => recipients));
  const delivered = new Set(smtp.received.map(({ messageId }) => /<(.+)@/.exec(messageId)[1]));

  const booked = new Set(bookings.map(({ eventId, email }) => `${eventId} ${email}`));
  for (const { eventId, email } of acknowledged.rsvps)
    if (!booked.has(`${eventId} ${email}`)) yield `The RSVP of ${email} is lost.`;
  for (const [id, list] of Map.groupBy(bookings, ({ eventId }) => eventId)) {
    const confirmed = list.filter(({ status }) => status === 'confirmed').length;
    if (confirmed !== Math.min(PLACES, list.length))
      yield `Event ${String(id)} has ${confirmed} confirmed for ${PLACES} places.`;
  }

  for (const { personId, call } of acknowledged.purchases) {
    const served =
      call === 'create-checkout'
        ? (await standingOf(ports, personId)).member
        : (await ports.registrations.ofPerson(personId)).some(
            ({ status }) => status === 'confirmed',
          );
    if (!served) yield `${personId} paid and got nothing.`;
    const payments = ledger.filter(({ buyerId }) => buyerId === personId).length;
    if (payments !== 1) yield `${personId} has ${payments} payments in the ledger.`;
    if (!mailed.has((await ports.people.find(personId)).email)) yield `${personId} got no receipt.`;
  }
  const [ours, theirs] = [ledger, stripe.books()].map(
    (books) =>
      `${books.length} entries, ${books.reduce((sum, { amount }) => sum + amount, 0)} cents`,
  );
  if (ours !== theirs) yield `The ledger has ${ours}, and Stripe has ${theirs}.`;

  for (const { email } of bookings) if (!mailed.has(email)) yield `${email} got no ticket.`;
  for (const { id } of outbox) if (!delivered.has(id)) yield `Mail ${id} was never sent.`;
  yield* maintenance(product.config).databaseFaults();
}

/** Kills the built server again and again under traffic, then checks all that it had promised. */
export async function crashRun(t, { kills, seed }) {
  const random = seeded(seed);
  const stripe = stripeDouble();
  const stripeServer = await stripe.listen();
  t.teardown(() => stripeServer.close());
  const smtp = await startSmtp(t);
  const site = await startProduct(t, { onDisk: true, clock: Date });
  const crowd = await prepare(site, kills);
  // The server alone must recover its files, so nothing else may hold them open meanwhile.
  await site.product.close();

  const settings = { DATA_DIR: site.product.config.dataDir, TRUST_PROXY: 'loopback' };
  let server = await spawnServer(
    { NODE_COMPILE_CACHE: scratchFolder(t), ...settings, ...stripeServer.env, ...smtp.env },
    BUILT,
  );
  t.teardown(() => server.stop());
  // Node writes its compile cache at a clean exit, and it halves each later start.
  await server.stop();
  server = await spawnServer(server.env, BUILT);
  const visitors = traffic({
    url: `http://127.0.0.1:${server.env.PORT}`,
    stripe,
    random,
    ...crowd,
  });
  for (let kill = 0; kill < kills; kill++) {
    await visitors.answered(Math.floor(random() * 40));
    await sleep(random() * 30);
    await server.stop('SIGKILL');
    server = await spawnServer(server.env, BUILT);
  }
  await visitors.stop();
  await stripe.webhooks.deliver();

  const after = await startProduct(t, { onDisk: true, clock: Date, env: settings });
  await untilSettled(after);
  await server.stop();
  const { acknowledged } = visitors;
  return {
    faults: await Array.fromAsync(faults(after, { acknowledged, stripe, smtp })),
    purchases: acknowledged.purchases.length,
    rsvps: acknowledged.rsvps.length,
    mails: smtp.received.length,
    repeatedMails:
      smtp.received.length - new Set(smtp.received.map(({ messageId }) => messageId)).size,
  };
}
