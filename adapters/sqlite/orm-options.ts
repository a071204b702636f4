import { EntityCaseNamingStrategy } from '@mikro-orm/core';
import { defineConfig } from '@mikro-orm/sqlite';
import { entities } from './entities.ts';

export const ormOptions = (file: string) =>
  defineConfig({
    dbName: file,
    entities: Object.values(entities),
    // Columns keep the domain's names, so a row is a record with no mapping in between.
    namingStrategy: EntityCaseNamingStrategy,
  });
