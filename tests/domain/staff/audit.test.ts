import t from 'tap';
import { difference } from '../../../domain/staff/audit.ts';

t.test('a change names only what differs', async (t) => {
  t.same(difference({ a: 1, b: 2 }, { a: 1, b: 3 }), { before: { b: 2 }, after: { b: 3 } });
  t.strictSame(difference({}, { a: 1 }), { before: {}, after: { a: 1 } });
  t.equal(difference({ a: 1 }, { a: 1 }), null);
});
