import t from 'tap';
import { codeProblem, discounted } from '../../../domain/programs/scholarship.ts';

const code = { active: true, programId: null, maxUses: null, lastDay: null, used: 0 };
const use = { programId: 'toolkit', places: 1, now: Date.parse('2027-07-01T12:00Z') };

t.test('a discount is whole cents and never goes below nothing', async (t) => {
  t.equal(discounted(24_850, { kind: 'percent', value: 33 }), 16_649);
  t.equal(discounted(24_850, { kind: 'percent', value: 100 }), 0);
  t.equal(discounted(9_700, { kind: 'amount', value: 5_000 }), 4_700);
  t.equal(discounted(9_700, { kind: 'amount', value: 10_000 }), 0);
});

t.test('a code lasts through its last day in Georgia', async (t) => {
  const ending = { ...code, lastDay: '2027-07-15' };
  const midnight = Date.parse('2027-07-16T04:00Z');
  t.equal(codeProblem(ending, { ...use, now: midnight - 1 }), null);
  t.equal(codeProblem(ending, { ...use, now: midnight }), 'That code ended on July 15, 2027.');
});

t.test(
  'a code is refused when off, used up, too small for the group or for another program',
  async (t) => {
    t.match(codeProblem({ ...code, active: false }, use), 'no longer offered');
    t.match(codeProblem({ ...code, maxUses: 2, used: 2 }, use), 'used up');
    t.match(codeProblem({ ...code, maxUses: 3, used: 1 }, { ...use, places: 3 }), 'only 2');
    t.match(codeProblem({ ...code, programId: 'bootcamp' }, use), 'another program');
  },
);
