import type { MigrationObject } from '@mikro-orm/core';

/** In order. A released migration is never edited: a change is a new one. */
export const migrations: MigrationObject[] = [];
