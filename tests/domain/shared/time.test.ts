import fc from 'fast-check';
import t from 'tap';
import { formatDateTime } from '../../../domain/shared/time-text.ts';
import { dayOf, endOfDay, instantOf, lastDayBefore, timeOf } from '../../../domain/shared/time.ts';

const utc = (at) => new Date(at).toISOString();

t.test('Georgia’s clocks are read right on both sides of a clock change', async (t) => {
  t.equal(utc(instantOf('2027-07-15', '18:00')), '2027-07-15T22:00:00.000Z');
  t.equal(utc(instantOf('2027-03-14', '01:30')), '2027-03-14T06:30:00.000Z');
  t.equal(utc(instantOf('2027-03-14', '03:30')), '2027-03-14T07:30:00.000Z');
  t.equal(utc(instantOf('2027-11-07', '03:00')), '2027-11-07T08:00:00.000Z');
  t.equal(formatDateTime(Date.parse('2027-01-01T00:05Z')), 'December 31, 2026, 7:05 PM EST');
  t.equal(formatDateTime(Date.parse('2027-07-01T16:00Z')), 'July 1, 2027, 12:00 PM EDT');
});

t.test('any day and daytime reads back as itself', async (t) => {
  const days = fc
    .date({ min: new Date('2020-01-01'), max: new Date('2060-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  const property = fc.property(days, fc.constantFrom('00:00', '06:15', '23:59'), (day, time) => {
    const at = instantOf(day, time);
    return dayOf(at) === day && timeOf(at) === time && lastDayBefore(endOfDay(day)) === day;
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 500 }));
});
