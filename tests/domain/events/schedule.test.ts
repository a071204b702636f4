import fc from 'fast-check';
import t from 'tap';
import { reminderTime, sessionTimes } from '../../../domain/events/schedule.ts';
import { addDays, instantOf, timeOf } from '../../../domain/shared/time.ts';

const weekly = { startTime: '10:00', endTime: '13:00', count: 6, everyDays: 7 };
const utc = (at) => new Date(at).toISOString().slice(0, 16);

t.test('six weekly 10 AM sessions across a clock change are all at 10 AM', async (t) => {
  const utcHours = (firstDay) =>
    sessionTimes({ ...weekly, firstDay }).map(({ startsAt }) => new Date(startsAt).getUTCHours());
  t.same(utcHours('2027-02-23'), [15, 15, 15, 14, 14, 14]);
  t.same(utcHours('2027-10-19'), [14, 14, 14, 15, 15, 15]);
});

t.test('sessions keep their hours whatever day they start', async (t) => {
  const keepsHours = fc.property(fc.nat(3650), (days) =>
    sessionTimes({ ...weekly, firstDay: addDays('2026-01-01', days) }).every(
      ({ startsAt, endsAt }) => timeOf(startsAt) === '10:00' && timeOf(endsAt) === '13:00',
    ),
  );
  t.doesNotThrow(() => fc.assert(keepsHours, { seed: 1 }));
});

t.test('a reminder is due at 9 AM the day before, and at least a day ahead', async (t) => {
  t.equal(utc(reminderTime(instantOf('2027-07-15', '18:00'))), '2027-07-14T13:00');
  t.equal(utc(reminderTime(instantOf('2027-03-14', '18:00'))), '2027-03-13T14:00');
  t.equal(utc(reminderTime(instantOf('2027-07-15', '07:30'))), '2027-07-14T11:30');
});
