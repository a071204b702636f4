export interface PeoplePorts {}
