import { DAY, type Instant } from '../shared/time.ts';

export const INVITATION_DAYS = 30;

/** An offer, mailed to an address, of one seat or of managing the organization. */
export interface Invitation {
  id: string;
  organizationId: string;
  /** Null for the offer to manage. */
  seatNumber: number | null;
  email: string;
  sentAt: Instant;
}

export const hasExpired = ({ sentAt }: Pick<Invitation, 'sentAt'>, now: Instant) =>
  now >= sentAt + INVITATION_DAYS * DAY;

/** What an invitation's link is sealed for. */
export const INVITATION_LINK = 'invitation';
