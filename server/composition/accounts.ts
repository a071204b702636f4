import type { AccountPorts } from '../../domain/accounts/ports.ts';
import type { Base } from './base.ts';

export const composeAccounts = (_base: Base): AccountPorts => ({});
