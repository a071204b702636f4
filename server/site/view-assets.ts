import { readFileSync } from 'node:fs';
import type { Manifest } from 'vite';

/** The tags that fetch a page's own styles and scripts beside the app's, saving round trips. */
export function viewAssets(manifestFile: string): (view: string) => string {
  const manifest: Manifest = JSON.parse(readFileSync(manifestFile, 'utf8'));
  const filesOf = (key: string, seen = new Set<string>()): string[] => {
    const chunk = manifest[key];
    if (!chunk || seen.has(key)) return [];
    seen.add(key);
    const imported = (chunk.imports ?? []).flatMap((other) => filesOf(other, seen));
    return [...imported, chunk.file, ...(chunk.css ?? [])];
  };
  const inTemplate = new Set(filesOf('index.html'));
  const fonts = new Set(
    Object.values(manifest)
      .map(({ file }) => file)
      .filter((file) => file.endsWith('.woff2')),
  );

  function tagFor(file: string) {
    if (file.endsWith('.css')) return `<link rel="stylesheet" crossorigin href="/${file}">`;
    if (file.endsWith('.js')) return `<link rel="modulepreload" crossorigin href="/${file}">`;
    return `<link rel="preload" as="font" type="font/woff2" crossorigin href="/${file}">`;
  }

  const tags = new Map<string, string>();
  for (const key of Object.keys(manifest)) {
    const [, view, area] = /^pages\/((\w+)\/.+)\.tsx$/.exec(key) ?? [];
    if (!view) continue;
    const files = new Set([...filesOf(`pages/${area}/area.ts`), ...filesOf(key)]).difference(
      inTemplate,
    );
    tags.set(view, [...fonts, ...files].map(tagFor).join(''));
  }
  return (view) => tags.get(view) ?? '';
}
