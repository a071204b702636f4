import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { merge } from 'topojson-client';

type Counties = {
  type: 'GeometryCollection';
  geometries: Exclude<Parameters<typeof merge>[1], { type: string }>;
};
type Atlas = Parameters<typeof merge>[0] & { objects: { counties: Counties } };

const GEORGIA = '13';

/** The Census Bureau's boundaries, cut down to Georgia. */
export function georgia() {
  const atlas: Atlas = JSON.parse(
    readFileSync(createRequire(import.meta.url).resolve('us-atlas/counties-10m.json'), 'utf8'),
  );
  const geometries = atlas.objects.counties.geometries.filter(({ id }) =>
    String(id).startsWith(GEORGIA),
  );
  return { atlas, counties: { ...atlas.objects.counties, geometries } };
}
