import type { ComponentType } from 'react';

export type View = ComponentType<object>;
export type Area = Record<string, () => Promise<View>>;

const publicArea = import.meta.glob<View>('/pages/public/**/*Page.tsx', { import: 'default' });

// Even the lists of account and back-office pages are fetched only by those who open one.
const otherAreas = import.meta.glob<Area>('/pages/*/area.ts', { import: 'area' });

const loaded = new Map<string, View>();

export async function loadView(name: string): Promise<View> {
  const known = loaded.get(name);
  if (known) return known;
  const area = (await otherAreas[`/pages/${name.split('/')[0]}/area.ts`]?.()) ?? publicArea;
  const view = await area[`/pages/${name}.tsx`]?.();
  if (!view) throw new Error(`There is no page named ${name}.`);
  loaded.set(name, view);
  return view;
}
