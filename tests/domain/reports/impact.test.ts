import t from 'tap';
import { renewalRate } from '../../../domain/reports/figures.ts';
import { impactOf } from '../../../domain/reports/impact.ts';
import { lastTwelveMonths, periodOf } from '../../../domain/reports/period.ts';
import { HOUR } from '../../../domain/shared/time.ts';

const held = (program, county, hours, attended) => ({
  program,
  county,
  attended,
  startsAt: 0,
  endsAt: hours * HOUR,
});

t.test(
  'contact hours are length times attendance, and a county is reached either way',
  async (t) => {
    const events = [
      held(null, 'Bibb', 1.5, 3),
      held('Bootcamp', '', 3, 2),
      held('Bootcamp', '', 3, 1),
    ];
    const impact = impactOf(events, [
      { county: 'Clay', people: 3 },
      { county: '', people: 1 },
    ]);
    t.match(impact, { peopleTrained: 4, contactHours: 13.5, events: 3, attendances: 6 });
    t.match(impact.programs, [{ title: 'Bootcamp', contactHours: 9 }, { contactHours: 4.5 }]);
    t.same(impact.counties, [
      { county: 'Clay', people: 3, events: 0 },
      { county: 'Bibb', people: 0, events: 1 },
    ]);
  },
);

t.test('twelve months follow Georgia’s calendar, with no gap', async (t) => {
  const months = lastTwelveMonths(Date.parse('2027-04-01T02:00Z'));
  t.same([months[0].firstDay, months[11].firstDay], ['2026-04-01', '2027-03-01']);
  t.same(
    months.slice(1).map(({ from }) => from),
    months.slice(0, -1).map(({ until }) => until),
  );
});

t.test('a range includes its last day, and cannot run backward', async (t) => {
  const { from, until } = periodOf('2027-01-01', '2027-01-01').value;
  t.equal(until - from, 24 * HOUR);
  t.match(periodOf('2027-01-02', '2027-01-01'), { ok: false, kind: 'invalid' });
});

t.test('a renewal rate needs something to have been due', async (t) => {
  t.equal(renewalRate([{ due: 0, renewed: 0 }]), null);
  t.equal(
    renewalRate([
      { due: 1, renewed: 0 },
      { due: 2, renewed: 2 },
    ]),
    67,
  );
});
