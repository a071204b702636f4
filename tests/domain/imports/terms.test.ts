import t from 'tap';
import { termFor } from '../../../domain/imports/plan/person-plan.ts';
import { endOfDay, instantOf } from '../../../domain/shared/time.ts';

const now = instantOf('2027-01-11', '10:00');
const claim = (lastDay) => ({ tier: 'individual', lastDay, customerId: null });
const held = (lastDay, changes = {}) => ({
  source: 'card',
  startsAt: instantOf('2026-06-01'),
  endsAt: endOfDay(lastDay),
  accessUntil: endOfDay(lastDay),
  endedBy: null,
  ...changes,
});

t.test('a list adds only the days after those already held', async (t) => {
  t.equal(termFor(claim('2027-03-01'), [held('2027-05-31')], now), null);
  t.equal(termFor(claim('2027-05-31'), [held('2027-05-31')], now), null);
  t.match(termFor(claim('2027-12-31'), [held('2027-05-31')], now), {
    startsAt: endOfDay('2027-05-31'),
    endsAt: endOfDay('2027-12-31'),
  });
});

t.test('after a lapse it starts now', async (t) => {
  t.equal(termFor(claim('2027-12-31'), [held('2026-12-31')], now).startsAt, now);
});

t.test('what staff ended comes back only with a later date', async (t) => {
  const ended = held('2027-12-31', { endedBy: 'staff', accessUntil: now - 1 });
  t.equal(termFor(claim('2027-12-31'), [ended], now), null);
  t.ok(termFor(claim('2028-12-31'), [ended], now));
});
