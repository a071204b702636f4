import type { Needs } from '../ports.ts';
import { TOOLKIT } from '../programs/program.ts';
import { entryOf, type LibraryEntry } from './item.ts';

/** Public, so that a buyer sees before paying which items are not there yet. */
export const listToolkit = async ({ library }: Needs<'library'>): Promise<LibraryEntry[]> =>
  (await library.ofProgram(TOOLKIT)).map(entryOf);
