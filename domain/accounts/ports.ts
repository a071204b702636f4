export interface AccountPorts {}
