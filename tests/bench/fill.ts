import { createReadStream, statSync } from 'node:fs';
import { operator } from '../../domain/access/actor.ts';
import { fullName } from '../../domain/accounts/person.ts';
import { counties } from '../../domain/directory/counties.ts';
import { newBooking } from '../../domain/events/booking.ts';
import { newEvent } from '../../domain/events/event.ts';
import { runImport } from '../../domain/imports/run-import.ts';
import { startImport } from '../../domain/imports/start-import.ts';
import { finishImport } from '../../domain/imports/tidy-imports.ts';
import { dueDay } from '../../domain/invoices/invoice.ts';
import { entryFor } from '../../domain/ledger/ledger.ts';
import { newOrder } from '../../domain/orders/order.ts';
import { DAY, dayOf, HOUR } from '../../domain/shared/time.ts';
import { audit } from '../../domain/staff/audit.ts';
import { memberList } from './member-list.ts';

const GUESTS_PER_EVENT = 500;

export async function importPeople(t, { ports }, count, othersTier) {
  const path = memberList(t, count, ports.clock.now(), othersTier);
  const file = {
    name: 'members.csv',
    size: statSync(path).size,
    read: () => createReadStream(path),
  };
  const { value: list } = await startImport(ports, operator, file);
  await runImport(ports, list);
  await finishImport(ports, list);
}

async function addPurchase(ports, person, n, at) {
  const byInvoice = n % 10 === 0;
  const unpaid = n % 200 === 0;
  const product =
    n % 3 === 0
      ? { productKind: 'program', productId: 'toolkit', title: 'Toolkit', total: 24_850 }
      : { productKind: 'membership', productId: 'individual', title: 'Membership', total: 39_700 };
  const held = { holderKind: 'person', holderId: person.id };
  const order = newOrder({
    ...held,
    ...product,
    id: ports.ids.next(),
    buyerId: person.id,
    method: byInvoice ? 'invoice' : 'card',
    status: unpaid ? 'pending' : 'fulfilled',
    placedAt: at,
  });
  await ports.orders.add(order);
  if (byInvoice) {
    await ports.invoices.add({
      ...held,
      id: ports.ids.next(),
      number: await ports.invoices.nextNumber(),
      orderId: order.id,
      billing: {
        name: person.organization,
        address: '1 Example Street',
        poNumber: `PO-${n}`,
        contactName: '',
        contactEmail: '',
      },
      seller: { name: 'Example Seller', address: '', email: '', remittance: '' },
      lines: [{ description: order.title, note: '', amount: order.total }],
      total: order.total,
      renews: null,
      issuedAt: at,
      dueOn: dueDay(at),
      status: unpaid ? 'open' : 'paid',
      voidReason: '',
      remindersSent: 9,
    });
  }
  if (unpaid) return;
  const id = ports.ids.next();
  const source = byInvoice ? 'check' : 'card';
  await ports.ledger.append(
    entryFor(order, { id, paymentId: id, kind: 'payment', amount: order.total, at, source }),
  );
  if (!byInvoice) {
    const change = {
      id: `txn_${id}`,
      kind: 'payment',
      sourceId: id,
      amount: order.total,
      fee: 300,
      at,
    };
    await ports.balance.saveChanges([change]);
  }
  if (order.productKind !== 'program') return;
  await ports.registrations.add({
    id: ports.ids.next(),
    programId: order.productId,
    personId: person.id,
    cohortId: null,
    orderId: order.id,
    codeId: null,
    memberPriced: true,
    status: 'confirmed',
    heldUntil: null,
    registeredAt: at,
  });
}

const addSentMail = (ports, person, at) =>
  ports.outbox.add({
    id: ports.ids.next(),
    key: null,
    to: person.email,
    subject: 'Your place is confirmed',
    body: [],
    queuedAt: at,
    attempts: 1,
    nextAttemptAt: null,
    sentAt: at,
    lastError: null,
  });

/** One past town hall for these people, with a purchase for every second and an audit entry for every fifth. */
async function addActivity(ports, people, number, at) {
  const event = newEvent({
    id: ports.ids.next(),
    title: `Example Town Hall ${number + 1} (${dayOf(at)})`,
    startsAt: at,
    endsAt: at + 2 * HOUR,
    format: 'in-person',
    county: counties[number % counties.length],
    status: 'published',
    remindedAt: at,
    updatedAt: at,
  });
  await ports.events.add(event);
  for (const [place, person] of people.entries()) {
    const { id: personId, email } = person;
    await ports.bookings.add(
      newBooking({
        id: ports.ids.next(),
        eventId: event.id,
        personId,
        name: fullName(person),
        email,
        mode: 'room',
        position: place + 1,
        bookedAt: at - DAY,
        checkedInAt: place % 4 === 0 ? null : at,
      }),
    );
    await addSentMail(ports, person, at);
    if (place % 2 === 0)
      await addPurchase(ports, person, number * people.length + place, at + place);
    if (place % 5 === 0)
      await audit(ports, operator, {
        action: 'Checked a record',
        subject: email,
        subjectId: personId,
      });
  }
  return event.id;
}

/**
 * Gives a site from `startProduct` this many people, seven in ten of them members, and two years of
 * bookings, mail, orders, payments, invoices and audit entries in proportion.
 */
export async function fill(t, site, count) {
  const { ports, product } = site;
  await importPeople(t, site, count);
  const events = Math.ceil(count / GUESTS_PER_EVENT);
  let [eventId, personId] = ['', ''];
  for (let number = 0; number < events; number++) {
    const people = await product
      .db()
      .selectFrom('people')
      .selectAll()
      .where('id', '>', personId)
      .orderBy('id')
      .limit(GUESTS_PER_EVENT)
      .execute();
    const at = ports.clock.now() - Math.ceil(730 * (1 - number / events)) * DAY;
    eventId = await ports.transaction(() => addActivity(ports, people, number, at));
    personId = people.at(-1).id;
  }
  return { eventId, personId };
}
