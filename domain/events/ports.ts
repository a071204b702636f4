export interface EventPorts {}
