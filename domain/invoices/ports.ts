export interface InvoicePorts {}
