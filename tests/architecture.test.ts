import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import t from 'tap';
import { parseAst } from 'vite';
import { packageRoot } from '../server/package-root.ts';

const sourceOf = (file) => readFileSync(join(packageRoot, file), 'utf8');
const filesIn = (layer) => globSync(`${layer}/**/*.{ts,tsx}`, { cwd: packageRoot });

function* importsIn(node) {
  if (node.source?.value) yield { name: node.source.value, typeOnly: node.importKind === 'type' };
  for (const child of Object.values(node))
    if (child && typeof child === 'object') yield* importsIn(child);
}

/** Each import that a layer's files make, with `to` as a project path or as `package`. */
const importsOf = (layer) =>
  filesIn(layer).flatMap((from) =>
    [...importsIn(parseAst(sourceOf(from), { lang: from.endsWith('x') ? 'tsx' : 'ts' }))].map(
      (found) => ({
        ...found,
        from,
        to: found.name.startsWith('.') ? join(dirname(from), found.name) : 'package',
      }),
    ),
  );

const outside = (imports, allowed) => imports.filter(({ to }) => !allowed.test(to));

t.test('the domain imports only the domain', async (t) => {
  const imports = importsOf('domain');
  t.ok(imports.length > 100);
  t.same(outside(imports, /^domain\//), []);
});

t.test('the domain takes time and chance from its ports', async (t) => {
  const ambient = /Date\.now\(|new Date\(\)|Math\.random|\bprocess\.env|\bfetch\(/;
  t.same(
    filesIn('domain').filter((file) => ambient.test(sourceOf(file))),
    [],
  );
});

t.test('adapters and pages import the domain, never each other or the server', async (t) => {
  t.same(outside(importsOf('adapters'), /^(domain\/|adapters\/|package$)/), []);
  t.same(outside(importsOf('web'), /^(domain\/|web\/|package$)/), []);
});

t.test('only the composition root names adapters', async (t) => {
  const rest = importsOf('server').filter(({ from }) => !from.startsWith('server/composition/'));
  t.same(
    rest.filter(({ to }) => to.startsWith('adapters/')),
    [],
  );
});

t.test('each route renders the page whose props its loader is checked against', async (t) => {
  const declared = filesIn('server/routes').flatMap((file) => [
    ...sourceOf(file).matchAll(/page<typeof (\w+)>\(\{.*?view: '([\w/-]+)'/gs),
  ]);
  const pages = filesIn('web/pages');
  t.ok(declared.length > 0);
  t.same(
    declared
      .filter(
        ([, type, view]) => !view.endsWith(`/${type}`) || !pages.includes(`web/pages/${view}.tsx`),
      )
      .map(([, type]) => type),
    [],
  );
});
