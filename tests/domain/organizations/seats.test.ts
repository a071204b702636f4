import fc from 'fast-check';
import t from 'tap';
import {
  changesLeft,
  emptySeats,
  lockedUntil,
  takenSeat,
  vacatedSeat,
} from '../../../domain/organizations/seat.ts';
import { bestOpenSeat, refuseLockedSeat } from '../../../domain/organizations/team.ts';
import { DAY } from '../../../domain/shared/time.ts';

const [first, ...others] = emptySeats('city');
const organization = {
  id: 'city',
  name: 'City',
  managerId: null,
  givenToAddress: false,
  createdAt: 0,
};
const pass = (seat, personId, at, gaveMembership = true) =>
  takenSeat(vacatedSeat(seat, gaveMembership), { personId, givenToAddress: true }, at);
const stranger = { email: 'new@example.org', personId: null };

t.test(
  'a seat changes hands twice, then waits until the earlier change is a year old',
  async (t) => {
    const filled = pass(first, 'a', 0);
    t.equal(changesLeft(filled, 0), 2, 'its first holder is no change');
    const used = pass(pass(filled, 'b', 10 * DAY), 'c', 50 * DAY);
    t.equal(lockedUntil(used, 375 * DAY - 1), 375 * DAY);
    t.equal(lockedUntil(used, 375 * DAY), null);
    t.equal(changesLeft(used, 375 * DAY), 1);
  },
);

t.test('coming back, or leaving before the seat gave anything, is no change', async (t) => {
  const filled = pass(first, 'a', 0);
  t.equal(changesLeft(pass(filled, 'a', DAY), DAY), 2);
  t.equal(changesLeft(pass(filled, 'b', DAY, false), DAY), 2);
});

t.test('an invitation takes the open seat that costs no change', async (t) => {
  const seats = [vacatedSeat(pass(first, 'a', 0), true), ...others];
  const team = { organization, seats, invitations: [] };
  t.has(bestOpenSeat(team, stranger, DAY), { value: { number: 2 } });
  t.has(bestOpenSeat(team, { ...stranger, personId: 'a' }, DAY), { value: { number: 1 } });
});

t.test('however swaps are timed, no twelve months hold three changes of hands', async (t) => {
  const swaps = fc.array(fc.tuple(fc.nat(200), fc.constantFrom('a', 'b', 'c', 'd')), {
    maxLength: 30,
  });
  const holds = fc.property(swaps, (steps) => {
    let [seat, now] = [pass(first, 'a', 0), 0];
    const changes = [];
    for (const [days, personId] of steps) {
      now += days * DAY;
      if (refuseLockedSeat(vacatedSeat(seat, true), { ...stranger, personId }, now)) continue;
      if (seat.personId !== personId) changes.push(now);
      seat = pass(seat, personId, now);
    }
    return changes.slice(2).every((at, place) => at - changes[place] >= 365 * DAY);
  });
  t.doesNotThrow(() => fc.assert(holds, { seed: 5 }));
});
