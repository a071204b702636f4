import { defineEntity, p } from '@mikro-orm/core';
import type { Role } from '../../../domain/accounts/person.ts';
import type { Session } from '../../../domain/accounts/session.ts';
import { id, instant, oneOf, text } from '../columns.ts';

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
    unsubscribedAt: instant().nullable(),
    createdAt: instant(),
    deletedAt: instant().nullable(),
  },
});

export const sessions = defineEntity({
  name: 'sessions',
  properties: {
    id: id(),
    personId: () => p.manyToOne(people).mapToPk(),
    channel: oneOf<Session['channel']>(),
    tokenDigest: text().unique(),
    signedInAt: instant(),
    expiresAt: instant(),
  },
});
