import { sqliteLibrary } from '../../adapters/sqlite/library/library.ts';
import { sqliteRoadmaps } from '../../adapters/sqlite/library/roadmaps.ts';
import type { LibraryPorts } from '../../domain/library/ports.ts';
import type { Base } from './base.ts';

export const composeLibrary = ({ db }: Base): LibraryPorts => ({
  library: sqliteLibrary(db),
  roadmaps: sqliteRoadmaps(db),
});
