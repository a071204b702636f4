import { backlogReports } from '../../adapters/sqlite/reports/backlog-reports.ts';
import { moneyReports } from '../../adapters/sqlite/reports/money-reports.ts';
import { reachReports } from '../../adapters/sqlite/reports/reach-reports.ts';
import type { ReportPorts } from '../../domain/reports/ports.ts';
import type { Base } from './base.ts';

export const composeReports = ({ db, deployment }: Base): ReportPorts => ({
  reports: {
    ...backlogReports(db, deployment.sendsMail),
    ...moneyReports(db),
    ...reachReports(db),
  },
});
