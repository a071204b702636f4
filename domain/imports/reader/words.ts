import type { TeamRole } from '../entry.ts';
import { vocabulary } from './columns.ts';

/** What a list's tier name can stand for. A contact is not a member. */
export const tierMeanings = ['individual', 'organization', 'contact'] as const;
export type TierMeaning = (typeof tierMeanings)[number];

export const tierNamed = vocabulary<TierMeaning>([
  ['individual', 'individual, individual leader, individual member, individual membership'],
  [
    'organization',
    'organization, organisation, organizational, org, city, city/organization, city/org, city or organization, organization membership',
  ],
  ['contact', 'contact, free, non-member'],
]);

export const answerNamed = vocabulary([
  [true, 'yes, y, true, t, 1, x, on, subscribed'],
  [false, 'no, n, false, f, 0, off, unsubscribed, not subscribed'],
]);

export const statusNamed = vocabulary([
  [
    'current',
    'active, current, paid, comped, trialing, past due, pending renewal, pending level change, subscribed, yes, y, true, 1',
  ],
  [
    'ended',
    'lapsed, expired, canceled, cancelled, suspended, archived, inactive, paused, unpaid, incomplete, incomplete expired, pending new, free, no, n, false, 0',
  ],
  ['opted out', 'unsubscribed, cleaned'],
]);

/** Staff can grant the organization tier to one person, who then has no team. */
export const NO_TEAM = 'no team';

export const teamRoleNamed = vocabulary<TeamRole | typeof NO_TEAM>([
  [NO_TEAM, NO_TEAM],
  ['seat', 'seat, bundle member'],
  ['manager', 'manager, bundle administrator, bundle coordinator'],
  ['manager without seat', 'manager without seat'],
]);

/** What people and databases write for "nothing here". */
export const isBlankMark = (text: string) => /^(?:[-–—]*|#?n\/a|none|null|nan|\\n)$/i.test(text);
