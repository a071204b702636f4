import { DAY, type Instant } from '../shared/time.ts';

export const SESSION_LIFETIME = 30 * DAY;

export interface Session {
  id: string;
  personId: string;
  /** A token works only where it was issued: in a page's cookie, or as the API's bearer. */
  channel: 'browser' | 'api';
  tokenDigest: string;
  signedInAt: Instant;
  expiresAt: Instant;
}
