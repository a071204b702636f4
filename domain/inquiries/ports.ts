export interface InquiryPorts {}
