export interface ProgramPorts {}
