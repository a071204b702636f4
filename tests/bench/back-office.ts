// Measures the built site with many people: node tests/bench/back-office.ts [PEOPLE] [import|pages]
import { withTeardown } from '../support/script.ts';
import { importers, importUnderLoad } from './import-under-load.ts';
import { staffPages } from './staff-pages.ts';

const [people = '100000', only] = process.argv.slice(2);
const count = Number(people);
process.env.NODE_ENV ??= 'production';

console.log('| Work | Measured | Target | |\n|---|---|---|---|');
if (only !== 'pages')
  for (const way of Object.keys(importers))
    await withTeardown((t) => importUnderLoad(t, way, count));
if (only !== 'import') await withTeardown((t) => staffPages(t, count));
