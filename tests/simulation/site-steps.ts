// What people do on the site. A step returns what it did, or nothing if it had nothing to do.
import assert from 'node:assert/strict';
import { operator } from '../../domain/accounts/actor.ts';
import { recordInvoicePayment } from '../../domain/invoices/record-invoice-payment.ts';
import { requestInvoice } from '../../domain/invoices/request-invoice.ts';
import { grantMembership } from '../../domain/memberships/change-membership.ts';
import { acceptInvitation } from '../../domain/organizations/accept-invitation.ts';
import { inviteToSeat } from '../../domain/organizations/invite-to-seat.ts';
import { leaveSeat } from '../../domain/organizations/leave-seat.ts';
import { reassignSeat } from '../../domain/organizations/reassign-seat.ts';
import { buyMembership } from '../../domain/payments/buy-membership.ts';
import { buyProgram } from '../../domain/payments/buy-program.ts';
import { refreshBilling } from '../../domain/payments/refresh-billing.ts';
import { refundPayment } from '../../domain/payments/refund-payment.ts';
import { DAY, dayOf, endOfDay } from '../../domain/shared/time.ts';
import { audit } from './audit.ts';
import { paidThrough, tierAt, yearEndAfter } from './model.ts';
import { usePage } from './stripe-steps.ts';

const PRICES = { toolkit: [49_700, 24_850], roundtables: [29_700, 17_700] };
const billing = {
  name: 'Sampleton',
  address: '1 Example Square',
  poNumber: '',
  contactName: '',
  contactEmail: '',
};

const said = (result) => (result.ok ? 'ok' : `refused (${result.kind})`);
const lastPartOf = (url) => url.split('/').at(-1);

/** Ada buys for herself, and Ben mostly for his city. */
async function join(world, method) {
  const {
    ports,
    random,
    model,
    people: [ada, ben],
  } = world;
  const [buyer, tier] = random.pick([
    [ada, 'individual'],
    [ada, 'individual'],
    [ben, 'organization'],
    [ben, 'organization'],
    [ben, 'individual'],
  ]);
  const press = () => buyMembership(ports, buyer.actor, { tier, method });
  const results = await Promise.all(random.chance(0.15) ? [press(), press()] : [press()]);
  if (tier === 'organization' && !model.organizationId) {
    model.organizationId = (await ports.organizations.managedBy(ben.id))[0].id;
    model.seated.add(ben.id);
  }
  return { buyer, results, text: `${buyer.id} joins as ${tier} by ${method}` };
}

/** A site that is up to date must begin the new year where the model says the old one ends. */
async function checkStart({ ports, clock }, facts, orderId) {
  const order = await ports.orders.find(orderId);
  if (!facts || order.placedAt !== clock.now()) return;
  const expected = paidThrough(facts, order.holderId, clock.now());
  assert.equal(order.coveredUntil, expected, 'Start: the new year does not follow the old one');
}

export async function joinByCard(world) {
  const { results, text } = await join(world, 'card');
  const outcomes = [];
  for (const result of results) {
    const orderId = result.ok && world.stripe.get(lastPartOf(result.value))?.client_reference_id;
    if (orderId) await checkStart(world, world.facts, orderId);
    outcomes.push(result.ok ? usePage(world, result.value) : said(result));
  }
  return `${text}: ${outcomes.join('; ')}`;
}

export async function joinByInvoice(world) {
  const facts = await audit(world);
  const {
    buyer,
    results: [result],
    text,
  } = await join(world, 'invoice');
  if (!result.ok || !result.value.startsWith('/checkout/invoice/'))
    return `${text}: ${said(result)}`;
  const orderId = lastPartOf(result.value);
  await checkStart(world, facts, orderId);
  const invoice = await requestInvoice(world.ports, buyer.actor, { orderId, billing });
  world.facts = null;
  const check = world.random.chance(0.6) && (await payInvoiceByCheck(world));
  return `${text}: ${said(invoice)}${check ? `; ${check}` : ''}`;
}

export async function payInvoiceByCheck(world) {
  const { ports, model, clock, random } = world;
  const facts = await audit(world);
  const invoice = random.pick(world.invoices);
  if (!invoice) return null;
  const { id, orderId, holderId, total: amount } = invoice;
  const now = clock.now();
  const payment = {
    id,
    amount,
    source: 'check',
    reference: '',
    receivedOn: dayOf(now),
    entriesSeen: 0,
  };
  assert.equal(said(await recordInvoicePayment(ports, operator, payment)), 'ok');
  const start = paidThrough(facts, holderId, now) ?? now;
  const span = { holderId, start, end: yearEndAfter(start), paid: true };
  model.handSpans.push(span);
  model.checks.push({ orderId, kept: amount, span });
  return `a check pays ${holderId}'s invoice`;
}

export async function grantDays({ ports, model, clock, random, people }) {
  const { id } = random.pick(people.slice(0, 2));
  const lastDay = dayOf(clock.now() + random.pick([0, 1, 30, 200, 800]) * DAY);
  const grant = { holder: { kind: 'person', id }, tier: 'individual', lastDay };
  assert.equal(said(await grantMembership(ports, operator, grant)), 'ok');
  model.handSpans.push({ holderId: id, start: clock.now(), end: endOfDay(lastDay) });
  return `staff grant ${id} membership through ${lastDay}`;
}

export async function registerByCard(world) {
  const { ports, random, people, stripe, facts, model, clock } = world;
  const buyer = random.pick(people.slice(0, 3));
  const programId = random.pick(Object.keys(PRICES));
  const result = await buyProgram(ports, buyer.actor, { programId, method: 'card' });
  const session = result.ok && stripe.get(lastPartOf(result.value));
  if (session && facts) {
    const price = PRICES[programId][tierAt(model, facts, buyer.id, clock.now()) ? 1 : 0];
    assert.equal(session.amount_total, price, 'Price: it is not the one for this buyer');
  }
  return `${buyer.id} buys ${programId}: ${result.ok ? usePage(world, result.value) : said(result)}`;
}

export async function refundAsStaff({ ports, model, random, db }) {
  const ledger = await db().selectFrom('ledger').selectAll().execute();
  const payment = random.pick(ledger.filter(({ kind }) => kind === 'payment'));
  if (!payment) return null;
  const { id: paymentId, orderId } = payment;
  const entries = ledger.filter((entry) => entry.paymentId === paymentId);
  const left = entries.reduce((sum, entry) => sum + entry.amount, 0);
  if (left <= 0) return null;
  const amount = random.chance(0.5) ? left : random.between(1, left);
  const press = () =>
    refundPayment(ports, operator, { orderId, paymentId, amount, seen: entries.length });
  const results = [await press(), ...(random.chance(0.3) ? [await press()] : [])];
  const check = model.checks.find((one) => one.orderId === orderId);
  if (check) {
    check.kept -= amount;
    check.span.reversed = check.kept === 0;
  }
  return `staff refund ${amount} of ${left} on ${paymentId}: ${results.map(said).join('; ')}`;
}

async function accept({ ports, model, db }, person) {
  const query = db().selectFrom('invitations').select('id').where('email', '=', person.email);
  const invitation = await query.executeTakeFirst();
  if (!invitation || (await acceptInvitation(ports, person.actor, invitation)).ok)
    model.seated.add(person.id);
}

export async function changeSeats(world) {
  const { ports, model, random, people } = world;
  const { organizationId, seated } = model;
  if (!organizationId) return null;
  const manager = people[1].actor;
  const outsiders = random.shuffle(people.filter(({ id }) => !seated.has(id)));
  const holder = random.pick(people.filter(({ id }) => seated.has(id)));
  if (holder && random.chance(0.15)) {
    assert.equal(said(await leaveSeat(ports, holder.actor, organizationId)), 'ok');
    seated.delete(holder.id);
    return `${holder.id} leaves their seat`;
  }
  if (holder && random.chance(0.4)) {
    const [next] = outsiders;
    const swap = { organizationId, personId: holder.id, email: next.email };
    const result = await reassignSeat(ports, manager, swap);
    if (result.ok) seated.delete(holder.id);
    if (result.ok) await accept(world, next);
    return `${holder.id}'s seat goes to ${next.id}: ${said(result)}`;
  }
  const invited = outsiders.slice(0, random.pick([1, 2, 5]));
  const results = await Promise.all(
    invited.map(({ email }) => inviteToSeat(ports, manager, { organizationId, email })),
  );
  for (const [index, person] of invited.entries())
    if (results[index].ok) await accept(world, person);
  return `seats for ${invited.map(({ id }, index) => `${id} ${said(results[index])}`).join(', ')}`;
}

export async function pressRefresh({ ports, random, people }) {
  const person = random.pick(people.slice(0, 3));
  return `${person.id} refreshes: ${said(await refreshBilling(ports, person.actor))}`;
}
