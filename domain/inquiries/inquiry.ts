import { sizes } from '../shared/limits.ts';
import type { Instant } from '../shared/time.ts';

export const topics = [
  'general',
  'membership',
  'programs',
  'workforce',
  'events',
  'billing',
] as const;
export type Topic = (typeof topics)[number];

export const topicNames: Record<Topic, string> = {
  general: 'General question',
  membership: 'Membership',
  programs: 'Bootcamp and programs',
  workforce: 'Workforce program',
  events: 'Town halls and events',
  billing: 'Billing and invoices',
};

export interface Inquiry {
  id: string;
  /** Set when the sender was signed in. */
  personId: string | null;
  name: string;
  email: string;
  organization: string;
  topic: Topic;
  message: string;
  /** The sender was a member on the organization tier, whose inquiries come first. */
  priority: boolean;
  receivedAt: Instant;
  answeredAt: Instant | null;
}

export const hasTooManyLinks = (message: string) =>
  (message.match(/https?:\/\/\S|(?<!\/)www\./gi) ?? []).length > sizes.linksInInquiry;

/** Names the mail that tells staff of it, so that it can be erased with the inquiry. */
export const occasionOf = ({ id }: Inquiry) => `inquiry:${id}`;
