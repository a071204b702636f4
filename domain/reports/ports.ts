export interface ReportPorts {}
