import type { ReportPorts } from '../../domain/reports/ports.ts';
import type { Base } from './base.ts';

export const composeReports = (_base: Base): ReportPorts => ({});
