import { sqliteAuditLog } from '../../adapters/sqlite/staff/audit-log.ts';
import { sqliteFlags } from '../../adapters/sqlite/staff/flags.ts';
import type { StaffPorts } from '../../domain/staff/ports.ts';
import type { Base } from './base.ts';

export const composeStaff = ({ db }: Base): StaffPorts => ({
  auditLog: sqliteAuditLog(db),
  flags: sqliteFlags(db),
});
