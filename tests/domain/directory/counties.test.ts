import t from 'tap';
import atlas from 'us-atlas/counties-10m.json' with { type: 'json' };
import { counties, countyFips, countyNamed } from '../../../domain/directory/counties.ts';

t.test('the counties and their codes are the Census Bureau’s', async (t) => {
  const georgia = atlas.objects.counties.geometries.filter(({ id }) => id.startsWith('13'));
  t.equal(counties.length, 159);
  t.same(
    countyFips,
    Object.fromEntries(georgia.map(({ id, properties }) => [properties.name, id])),
  );
});

t.test('a county is recognized however it is spaced or cased', async (t) => {
  t.same(['de kalb', 'BEN HILL County', 'Broward'].map(countyNamed), [
    'DeKalb',
    'Ben Hill',
    undefined,
  ]);
});
