export interface MembershipPorts {}
