import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import type { Plugin } from 'vite';

type Counties = {
  type: 'GeometryCollection';
  geometries: Exclude<Parameters<typeof import('topojson-client').merge>[1], { type: string }>;
};
type Atlas = Parameters<typeof feature>[0] & { objects: { counties: Counties } };

const GEORGIA = '13';
const MODULE = 'virtual:georgia-counties';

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

/** Offers the counties as a module, so that the browser is not sent the whole country. */
export const georgiaCounties = (): Plugin => ({
  name: MODULE,
  resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
  load: {
    filter: { id: new RegExp(`${MODULE}$`) },
    handler() {
      const { atlas, counties } = georgia();
      const rounded = (_key: string, value: unknown) =>
        typeof value === 'number' ? Number(value.toFixed(3)) : value;
      return `export default ${JSON.stringify(feature(atlas, counties).features, rounded)}`;
    },
  },
});
