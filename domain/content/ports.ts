export interface ContentPorts {}
