export interface OrganizationPorts {}
