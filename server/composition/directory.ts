import { sqliteListings } from '../../adapters/sqlite/directory/listings.ts';
import type { DirectoryPorts } from '../../domain/directory/ports.ts';
import type { Base } from './base.ts';

export const composeDirectory = ({ db }: Base): DirectoryPorts => ({
  listings: sqliteListings(db),
});
