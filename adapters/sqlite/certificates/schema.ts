import { defineEntity, p } from '@mikro-orm/core';
import type { Certificate } from '../../../domain/certificates/certificate.ts';
import { people } from '../accounts/schema.ts';
import { id, instant, integer, json, oneOf, text } from '../columns.ts';
import { learnerTriggers } from '../reports/learner-triggers.ts';

const wording = () => ({
  signatory: text(),
  signatoryTitle: text(),
  objectives: json<string[]>(),
  providerNumber: text(),
});

export const certificates = defineEntity({
  name: 'certificates',
  properties: {
    code: id(),
    cohortId: text().nullable(),
    courseId: text().nullable(),
    personId: () => p.manyToOne(people).mapToPk(),
    holderName: text(),
    programTitle: text(),
    startsAt: instant(),
    endsAt: instant(),
    attended: integer(),
    sessions: integer(),
    minutes: integer(),
    threshold: integer(),
    status: oneOf<Certificate['status']>(),
    issuedAt: instant().index(),
    changedAt: instant(),
    ...wording(),
  },
  uniques: [{ properties: ['cohortId', 'personId'] }, { properties: ['courseId', 'personId'] }],
  triggers: learnerTriggers.certificates,
});

export const certificateTemplates = defineEntity({
  name: 'certificateTemplates',
  properties: {
    id: id(),
    ...wording(),
    requiredWork: json<string[]>(),
    minutes: integer().nullable(),
  },
});
