import type { Needs } from '../ports.ts';
import { startingCatalog } from './catalog.ts';
import { BOOTCAMP, BOOTCAMP_EVENT_TITLE, type Program } from './program.ts';

// API clients name programs by the titles they were written with, whatever staff call them now.
const firstTitles = [...startingCatalog, { id: BOOTCAMP, title: BOOTCAMP_EVENT_TITLE }];

export async function findProgram(
  { programs }: Needs<'programs'>,
  idOrTitle: string,
): Promise<Program | undefined> {
  const wanted = idOrTitle.trim().toLowerCase();
  const published = (await programs.all()).filter((program) => program.published);
  const named = [...published, ...firstTitles].find(
    ({ id, title }) => id === wanted || title.toLowerCase() === wanted,
  );
  return published.find(({ id }) => id === named?.id);
}
