// Writes what the entities have and the migrations lack as the next migration.
import { writeFileSync } from 'node:fs';
import { MikroORM } from '@mikro-orm/sqlite';
import { migrations } from '../adapters/sqlite/migrations/index.ts';
import config from '../mikro-orm.config.ts';

const orm = await MikroORM.init(config);
await orm.migrator.up();
const { up } = await orm.schema.getUpdateSchemaMigrationSQL({ wrap: false });
await orm.close();

const name = `${String(migrations.length + 1).padStart(4, '0')}-${process.argv[2] ?? 'change'}`;
const file = `adapters/sqlite/migrations/${name}.ts`;
const statements = up.split(/(?<=;)\n+/).filter((sql) => sql.trim());
if (statements.length === 0) {
  console.log('The migrations already match the entities.');
} else {
  writeFileSync(
    file,
    `import { Migration } from '@mikro-orm/migrations';

export default class extends Migration {
  override up() {
${statements.map((sql) => `    this.addSql(${JSON.stringify(sql.trim().replaceAll('`', '"'))});`).join('\n')}
  }
}
`,
  );
  console.log(`Wrote ${file}. Read it, format it, and add it to the list beside it.`);
}
