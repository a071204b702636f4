export interface LibraryPorts {}
