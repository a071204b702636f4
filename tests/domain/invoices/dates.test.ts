import t from 'tap';
import {
  dueDay,
  invoiceNumber,
  parseInvoiceNumber,
  stateOf,
} from '../../../domain/invoices/invoice.ts';
import { remindersDue } from '../../../domain/invoices/reminders.ts';
import { renewalDue } from '../../../domain/invoices/renewal.ts';
import { ended, newTerm } from '../../../domain/memberships/term.ts';
import { DAY, instantOf } from '../../../domain/shared/time.ts';

const term = (source, from, to) =>
  newTerm({
    id: `${source}${from}`,
    holderKind: 'person',
    holderId: 'a',
    tier: 'individual',
    source,
    startsAt: from * DAY,
    endsAt: to * DAY,
    createdAt: 0,
  });

t.test('an invoice is due 30 days on, and overdue after that day ends in Georgia', async (t) => {
  const invoice = { status: 'open', dueOn: dueDay(instantOf('2027-03-01', '23:30')) } as const;
  t.equal(invoice.dueOn, '2027-03-31');
  t.equal(stateOf(invoice, instantOf('2027-03-31', '23:59')), 'open');
  t.equal(stateOf(invoice, instantOf('2027-04-01')), 'overdue');
  t.equal(stateOf({ ...invoice, status: 'paid' }, instantOf('2027-04-01')), 'paid');
});

t.test('reminders fall 1, 15 and 30 days after the due date', async (t) => {
  const days = ['03-31', '04-01', '04-14', '04-15', '04-30', '12-31'];
  t.same(
    days.map((day) => remindersDue({ dueOn: '2027-03-31' }, instantOf(`2027-${day}`))),
    [0, 1, 1, 2, 3, 3],
  );
});

t.test('a number reads back however it is typed', async (t) => {
  const typed = [invoiceNumber({ number: 42 }), 'inv42', '42', 'PO-42'];
  t.same(typed.map(parseInvoiceNumber), [42, 42, 42, null]);
});

t.test('a renewal invoice is due in the last 90 days of a year paid by invoice', async (t) => {
  const year = term('invoice', 0, 365);
  t.equal(renewalDue([year], 275 * DAY - 1), null);
  t.equal(renewalDue([year], 275 * DAY), 365 * DAY);
  t.equal(renewalDue([year], 365 * DAY), null, 'not once it has lapsed');
  t.equal(renewalDue([ended(year, 'refund', 290 * DAY)], 300 * DAY), null, 'nor was refunded');
  t.equal(renewalDue([year, term('invoice', 365, 730)], 300 * DAY), null, 'nor is renewed');
  t.equal(renewalDue([year, term('card', 365, 730)], 700 * DAY), null, 'nor went on by card');
});

t.test('days from staff move the renewal, but a grant alone is never invoiced', async (t) => {
  const extended = [term('invoice', 0, 365), term('grant', 365, 500)];
  t.equal(renewalDue(extended, 300 * DAY), null);
  t.equal(renewalDue(extended, 420 * DAY), 500 * DAY);
  t.equal(renewalDue([term('import', 0, 365)], 300 * DAY), null);
  t.equal(renewalDue([term('invoice', 0, 365), term('grant', 400, 500)], 450 * DAY), null);
});
