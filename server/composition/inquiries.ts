import type { InquiryPorts } from '../../domain/inquiries/ports.ts';
import type { Base } from './base.ts';

export const composeInquiries = (_base: Base): InquiryPorts => ({});
