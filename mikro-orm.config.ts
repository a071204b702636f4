import { ormOptions } from './adapters/sqlite/orm-options.ts';

// The entities and migrations on an empty database, which is what a new migration is written against.
export default ormOptions(':memory:');
