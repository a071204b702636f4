import { EntityCaseNamingStrategy } from '@mikro-orm/core';
import { Migrator } from '@mikro-orm/migrations';
import { defineConfig } from '@mikro-orm/sqlite';
import { entities } from './entities.ts';
import { MIGRATIONS_TABLE } from './migrate.ts';
import { migrations } from './migrations/index.ts';

export const ormOptions = (file: string) =>
  defineConfig({
    dbName: file,
    entities: Object.values(entities),
    // Columns keep the domain's names, so a row is a record with no mapping in between.
    namingStrategy: EntityCaseNamingStrategy,
    extensions: [Migrator],
    migrations: {
      tableName: MIGRATIONS_TABLE,
      migrationsList: migrations,
      snapshot: false,
      silent: true,
    },
  });
