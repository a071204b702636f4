import fc from 'fast-check';
import t from 'tap';
import {
  coveredUntil,
  ended,
  newTerm,
  paidThrough,
  withGrace,
  yearBoughtBy,
  yearEndFrom,
} from '../../../domain/memberships/term.ts';
import { standingAt } from '../../../domain/memberships/standing.ts';
import { DAY, dayOf, endOfDay, instantOf, lastDayBefore } from '../../../domain/shared/time.ts';

const noon = (day) => instantOf(day, '12:00');

const term = (firstDay, lastDay, more = {}) => ({
  ...newTerm({
    id: firstDay,
    tier: 'individual',
    source: 'invoice',
    startsAt: instantOf(firstDay),
    endsAt: endOfDay(lastDay),
    ...more,
  }),
  seatOf: more.seatOf ?? null,
  waiting: more.waiting ?? false,
});

const renewed = (terms, day) => {
  const { startsAt, endsAt } = yearBoughtBy('order', terms, noon(day));
  return [dayOf(startsAt), lastDayBefore(endsAt)];
};

const year = term('2027-01-01', '2027-12-31');

t.test(
  'a term that ends December 31 and is renewed November 6 ends the next December 31',
  async (t) => {
    t.same(renewed([year], '2027-11-06'), ['2028-01-01', '2028-12-31']);
  },
);

t.test(
  'a term that lapsed two years ago and is renewed today runs a year from today',
  async (t) => {
    t.same(renewed([year], '2030-01-15'), ['2030-01-15', '2031-01-15']);
  },
);

t.test(
  'a term that starts February 29 has a valid end, and the next follows with no gap or overlap',
  async (t) => {
    t.same(renewed([], '2028-02-29'), ['2028-02-29', '2029-02-28']);
    t.equal(lastDayBefore(yearEndFrom(instantOf('2028-02-29'))), '2029-02-28');
    const first = term('2028-02-29', '2029-02-28');
    t.equal(yearBoughtBy('order', [first], noon('2029-01-05')).startsAt, first.endsAt);
    t.same(renewed([term('2030-03-01', '2031-02-28')], '2031-01-05'), ['2031-03-01', '2032-02-29']);
  },
);

t.test(
  'a year bought at any instant is never short, and later years keep its anniversary',
  async (t) => {
    const instants = fc.integer({ min: Date.UTC(2024, 0), max: Date.UTC(2060, 0) });
    const holds = fc.check(
      fc.property(instants, (start) => {
        const end = yearEndFrom(start);
        const days = (end - start) / DAY;
        return (
          days > 364.9 && days < 367.1 && dayOf(yearEndFrom(end)).slice(5) === dayOf(end).slice(5)
        );
      }),
      { seed: 1, numRuns: 300 },
    );
    t.equal(holds.counterexample, null);
  },
);

t.test('a renewal paid during the grace days counts from the old end', async (t) => {
  t.same(renewed([withGrace(year, true)], '2028-01-10'), ['2028-01-01', '2028-12-31']);
});

t.test(
  'a year started on a purchase order counts from that start, unless it ran out',
  async (t) => {
    const lent = term('2027-03-01', '2027-04-30', { source: 'purchase-order', orderId: 'order' });
    t.same(renewed([lent], '2027-04-02'), ['2027-03-01', '2028-02-29']);
    t.same(renewed([lent], '2027-06-02'), ['2027-06-02', '2028-06-02']);
    t.equal(paidThrough([lent], noon('2027-04-02')), null);
  },
);

t.test('membership ends at the very instant that its term does', async (t) => {
  t.equal(standingAt([year], year.startsAt - 1).member, false);
  t.equal(standingAt([year], year.endsAt - 1).member, true);
  t.same(standingAt([year], year.endsAt), { member: false, membership: null });
});

t.test('a pending renewal keeps access for 14 days, and says so', async (t) => {
  const pending = [withGrace(year, true)];
  t.match(standingAt(pending, noon('2027-12-31')).membership, {
    lastDay: '2027-12-31',
    inGrace: false,
  });
  t.match(standingAt(pending, noon('2028-01-14')).membership, {
    lastDay: '2028-01-14',
    inGrace: true,
  });
  t.equal(standingAt(pending, noon('2028-01-15')).member, false);
});

t.test(
  'terms that touch make one membership, and a gap or a refunded term breaks it',
  async (t) => {
    const next = term('2028-01-01', '2028-12-31');
    const now = noon('2027-06-01');
    t.equal(coveredUntil([next, year], now), next.endsAt);
    t.equal(coveredUntil([year, term('2028-01-02', '2028-12-31')], now), year.endsAt);
    t.equal(coveredUntil([year, ended(next, 'refund', now)], now), year.endsAt);
    t.equal(withGrace(ended(year, 'refund', now), true).accessUntil, now);
  },
);

t.test('a seat gives the organization tier and names the organization', async (t) => {
  const seatOf = { id: 'city', name: 'City of Example' };
  const seat = term('2027-02-01', '2027-09-30', { tier: 'organization', seatOf });
  t.match(standingAt([year, seat], noon('2027-06-01')).membership, {
    tier: 'organization',
    reason: 'seat',
    seatOf,
    lastDay: '2027-12-31',
  });
  t.match(standingAt([year, seat], noon('2027-10-01')).membership, {
    tier: 'individual',
    reason: 'invoice',
  });
});

t.test('what was given to an unconfirmed address is on the books but gives nothing', async (t) => {
  const given = term('2027-01-01', '2029-12-31', { source: 'import', waiting: true });
  t.match(standingAt([given], noon('2027-06-01')), {
    member: false,
    membership: { waiting: true, lastDay: '2029-12-31' },
  });
  t.match(standingAt([given, year], noon('2027-06-01')), {
    member: true,
    membership: { lastDay: '2027-12-31' },
  });
});
