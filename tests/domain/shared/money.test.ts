import fc from 'fast-check';
import t from 'tap';
import { formatAmount, formatPrice, parseDollars } from '../../../domain/shared/money.ts';
import { formatCount } from '../../../domain/shared/wording.ts';

t.test('dollars are read as people type them', async (t) => {
  t.same(
    ['248.5', '$1,200', ' 19.99 ', '0', '.50'].map(parseDollars),
    [24_850, 120_000, 1999, 0, 50],
  );
  for (const typed of ['', '.', '-5', '1,20', '248,50', '1.234', '1e3', 'free'])
    t.equal(parseDollars(typed), null, typed);
});

t.test('a price tag reads back to the cent', async (t) => {
  t.same([29_700, 24_850].map(formatPrice), ['$297', '$248.50']);
  const property = fc.property(
    fc.nat(10_000_000),
    (cents) => parseDollars(formatPrice(cents)) === cents,
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
});

t.test('amounts and counts are written as Intl writes them', async (t) => {
  const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
  const property = fc.property(
    fc.integer(),
    (cents) =>
      formatAmount(cents) === dollars.format(cents / 100) &&
      formatCount(cents / 10) === (cents / 10).toLocaleString('en-US'),
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 500 }));
});
