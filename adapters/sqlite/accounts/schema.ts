import { defineEntity, p } from '@mikro-orm/core';
import type { Role } from '../../../domain/access/role.ts';
import type { FirstSource } from '../../../domain/accounts/first-source.ts';
import type { SubscribedVia } from '../../../domain/accounts/person.ts';
import type { FormerAddress } from '../../../domain/accounts/former-address.ts';
import type { Profile } from '../../../domain/accounts/profile.ts';
import type { Session, SessionToken } from '../../../domain/accounts/session.ts';
import { flag, id, instant, integer, json, oneOf, text } from '../columns.ts';
import { searchTextIndex } from '../people/search-text.ts';
import { checkInTriggers } from '../reports/check-in-triggers.ts';
import { learnerTriggers } from '../reports/learner-triggers.ts';

const filtered = [
  'county',
  'sector',
  'role',
  'confirmedAt',
  'subscribedAt',
  'unsubscribedAt',
  'deletedAt',
] as const;

export const people = defineEntity({
  name: 'people',
  properties: {
    id: id(),
    email: text().unique(),
    firstName: text(),
    lastName: text(),
    organization: text(),
    jobTitle: text(),
    sector: text(),
    county: text(),
    phone: text(),
    role: oneOf<Role>().nullable(),
    confirmedAt: instant().nullable(),
    subscribedAt: instant().nullable(),
    subscribedVia: oneOf<SubscribedVia>().nullable(),
    unsubscribedAt: instant().nullable(),
    profileSavedAt: instant().nullable(),
    firstSource: oneOf<FirstSource>().default(''),
    contactOnly: flag().default(false),
    createdAt: instant(),
    deletedAt: instant().nullable(),
    mergedInto: text().nullable(),
  },
  indexes: [
    searchTextIndex,
    // A filter's count reads one of these, and not the table.
    { name: 'people_by_id', properties: ['id', 'email', ...filtered] },
    { name: 'people_by_address', properties: ['email', 'id', ...filtered] },
    {
      name: 'people_with_roles',
      expression: 'create index people_with_roles on people (role) where role is not null',
    },
    {
      // It covers the back office's list, which then never reads the table.
      name: 'people_by_name',
      expression:
        'create index people_by_name on people (lastName collate nocase, firstName collate nocase, email, organization, county, role, confirmedAt, unsubscribedAt, subscribedAt, id, deletedAt)',
    },
  ],
  triggers: [...checkInTriggers.people, ...learnerTriggers.people],
});

const personKey = () => p.manyToOne(people).mapToPk().primary();

export const credentials = defineEntity({
  name: 'credentials',
  properties: {
    personId: personKey,
    passwordHash: text(),
    strong: flag(),
    ownProfile: json<Profile>().nullable(),
    hasOtherRecords: flag(),
  },
});

export const formerAddresses = defineEntity({
  name: 'formerAddresses',
  properties: {
    personId: personKey,
    email: id().index(),
    until: instant(),
    theirs: flag(),
    knownAs: json<NonNullable<FormerAddress['knownAs']>>().nullable(),
  },
});

export const twoSteps = defineEntity({
  name: 'twoSteps',
  properties: {
    personId: personKey,
    sealedSecret: text(),
    enabledAt: instant().nullable(),
    lastPeriod: integer(),
    recoveryDigests: json<string[]>(),
  },
});

export const sessions = defineEntity({
  name: 'sessions',
  properties: {
    id: id(),
    personId: () => p.manyToOne(people).mapToPk(),
    channel: oneOf<Session['channel']>(),
    userAgent: text(),
    signedInAt: instant(),
    expiresAt: instant().index(),
  },
});

export const sessionTokens = defineEntity({
  name: 'sessionTokens',
  properties: {
    digest: id(),
    sessionId: () => p.manyToOne(sessions).mapToPk().deleteRule('cascade'),
    kind: oneOf<SessionToken['kind']>(),
    expiresAt: instant().index(),
    usedAt: instant().nullable(),
  },
});

export const links = defineEntity({
  name: 'links',
  properties: {
    digest: id(),
    purpose: text(),
    subjectId: text().index(),
    email: text(),
    sealedNext: text().nullable(),
    expiresAt: instant().index(),
  },
});
