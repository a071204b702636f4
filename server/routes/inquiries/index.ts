import type { Site } from '../../site/site.ts';
import { adminInquiries } from './admin-inquiries.ts';
import { contact } from './contact.ts';

export function inquiryRoutes(site: Site) {
  contact(site);
  adminInquiries(site);
}
