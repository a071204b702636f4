export interface ImportPorts {}
