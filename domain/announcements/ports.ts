export interface AnnouncementPorts {}
