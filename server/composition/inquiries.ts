import { sqliteInquiries } from '../../adapters/sqlite/inquiries/inquiries.ts';
import type { InquiryPorts } from '../../domain/inquiries/ports.ts';
import type { Base } from './base.ts';

export const composeInquiries = ({ db }: Base): InquiryPorts => ({
  inquiries: sqliteInquiries(db),
});
