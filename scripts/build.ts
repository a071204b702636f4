// Builds the pages and the server into dist/, unless they are built from these sources already.
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

const STAMP = 'dist/sources.sha256';
const SOURCES = ['{domain,adapters,server,web,scripts}/**/*', 'vite.config.ts', 'package*.json'];

function fingerprint() {
  const files = globSync(SOURCES, { withFileTypes: true }).filter((entry) => entry.isFile());
  const hash = createHash('sha256');
  for (const path of files.map((file) => join(file.parentPath, file.name)).toSorted()) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

async function buildAll() {
  process.env['NODE_ENV'] = 'production';
  const { build, createBuilder } = await import('vite');
  await (await createBuilder()).buildApp();
  for (const path of globSync('dist/web/client/assets/*.{js,css,svg}')) {
    const asset = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(asset));
    writeFileSync(`${path}.gz`, gzipSync(asset, { level: 9 }));
  }
  // Node strips no types under node_modules, so the package ships JavaScript.
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      rollupOptions: {
        input: [
          'server/cli/main.ts',
          'server/composition/heavy-work.ts',
          'adapters/pictures/develop-picture.ts',
        ],
      },
      outDir: 'dist/server',
      target: 'node24',
    },
    ssr: { external: true },
  });
}

process.chdir(join(import.meta.dirname, '..'));
const sources = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  console.error('Building G.A.I.N. ...');
  await buildAll();
  writeFileSync(STAMP, sources);
}
