import type { Needs } from '../ports.ts';
import { TOOLKIT } from '../programs/program.ts';
import { toolkitItems } from './toolkit.ts';

export async function seedLibrary({ library }: Needs<'library'>) {
  const empty = { programId: TOOLKIT, file: null, url: null, arrivedAt: null };
  for (const [index, item] of toolkitItems.entries())
    await library.save({ ...item, ...empty, audience: 'program', position: -index });
}
