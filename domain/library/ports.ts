import type { Paged } from '../shared/paging.ts';
import type { Day } from '../shared/time.ts';
import type { LibraryItem } from './item.ts';

export interface Library {
  save(item: LibraryItem): Promise<void>;
  remove(id: string): Promise<void>;
  find(id: string): Promise<LibraryItem | undefined>;
  /** Highest position first, so the newest leads. */
  list(page: number): Promise<Paged<LibraryItem>>;
  ofProgram(programId: string): Promise<LibraryItem[]>;
  /** Those whose owners have not been told of them. */
  arrived(): Promise<LibraryItem[]>;
}

export interface RoadmapProgress {
  personId: string;
  startDay: Day | null;
  doneSteps: string[];
}

export interface Roadmaps {
  save(progress: RoadmapProgress): Promise<void>;
  find(personId: string): Promise<RoadmapProgress | undefined>;
  remove(personId: string): Promise<void>;
}

export interface LibraryPorts {
  library: Library;
  roadmaps: Roadmaps;
}
