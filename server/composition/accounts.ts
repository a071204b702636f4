import { sqlitePeople } from '../../adapters/sqlite/accounts/people.ts';
import { sqliteSessions } from '../../adapters/sqlite/accounts/sessions.ts';
import type { AccountPorts } from '../../domain/accounts/ports.ts';
import type { Base } from './base.ts';

export const composeAccounts = ({ db }: Base): AccountPorts => ({
  people: sqlitePeople(db),
  sessions: sqliteSessions(db),
});
