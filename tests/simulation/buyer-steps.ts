import assert from 'node:assert/strict';
import { requestInvoice } from '../../domain/invoices/request-invoice.ts';
import { buyMembership } from '../../domain/payments/buy-membership.ts';
import { buyProgram } from '../../domain/payments/buy-program.ts';
import { refreshBilling } from '../../domain/payments/refresh-billing.ts';
import { audit } from './audit.ts';
import { paidThrough, tierAt } from './model.ts';
import { visitPage } from './stripe-steps.ts';
import { said } from './outcome.ts';
import { payInvoiceByCheck } from './staff-steps.ts';

const PRICES = { toolkit: [49_700, 24_850], roundtables: [29_700, 17_700] };
const billing = {
  name: 'Sampleton',
  address: '1 Example Square',
  poNumber: '',
  contactName: '',
  contactEmail: '',
};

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
    outcomes.push(result.ok ? visitPage(world, result.value) : said(result));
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
  return `${buyer.id} buys ${programId}: ${result.ok ? visitPage(world, result.value) : said(result)}`;
}

export async function pressRefresh({ ports, random, people }) {
  const person = random.pick(people.slice(0, 3));
  return `${person.id} refreshes: ${said(await refreshBilling(ports, person.actor))}`;
}
