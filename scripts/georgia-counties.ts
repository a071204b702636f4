import { feature } from 'topojson-client';
import type { Plugin } from 'vite';
import { georgia } from './georgia-atlas.ts';

const MODULE = 'virtual:georgia-counties';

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
