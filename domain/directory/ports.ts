export interface DirectoryPorts {}
