import { defineEntity, p } from '@mikro-orm/core';
import type { CohortRecord } from '../../../domain/programs/cohort.ts';
import type { MemberRule } from '../../../domain/programs/program.ts';
import type { Listed, Registration } from '../../../domain/programs/registration.ts';
import type { Discount } from '../../../domain/programs/scholarship.ts';
import { people } from '../accounts/schema.ts';
import { flag, id, instant, integer, json, oneOf, text } from '../columns.ts';
import { learnerTriggers } from '../reports/learner-triggers.ts';

export const programs = defineEntity({
  name: 'programs',
  properties: {
    id: id(),
    title: text(),
    subtitle: text(),
    description: text(),
    features: json<string[]>(),
    pillar: text(),
    format: text(),
    promise: text(),
    outcome: text(),
    soundbite: text(),
    emoji: text(),
    duration: text(),
    level: text(),
    path: text(),
    publicPrice: integer().nullable(),
    memberRule: oneOf<MemberRule>(),
    listedPrice: integer().nullable(),
    runsInCohorts: flag(),
    published: flag(),
    onHome: flag(),
    position: integer().index(),
  },
});

export const programPages = defineEntity({
  name: 'programPages',
  properties: {
    id: id(),
    about: text(),
    audience: text(),
    outcomes: text(),
    questions: text(),
    instructorIds: json<string[]>().defaultRaw("'[]'"),
  },
});

export const cohorts = defineEntity({
  name: 'cohorts',
  properties: {
    id: id(),
    programId: () => p.manyToOne(programs).mapToPk(),
    name: text(),
    capacity: integer(),
    threshold: integer(),
    makeUpsDue: integer().default(0),
    requiredWork: json<string[]>().defaultRaw("'[]'"),
    status: oneOf<CohortRecord['status']>().index(),
  },
});

export const scholarshipCodes = defineEntity({
  name: 'scholarshipCodes',
  properties: {
    id: id(),
    code: text().unique(),
    kind: oneOf<Discount['kind']>(),
    value: integer(),
    programId: text().nullable(),
    maxUses: integer().nullable(),
    lastDay: text().nullable(),
    active: flag(),
    createdAt: instant().index(),
  },
});

export const registrations = defineEntity({
  name: 'registrations',
  properties: {
    id: id(),
    programId: text(),
    personId: () => p.manyToOne(people).mapToPk().nullable().deleteRule('no action'),
    listedAs: json<Listed>().nullable(),
    cohortId: text().nullable(),
    orderId: text().nullable().index(),
    codeId: text().nullable(),
    memberPriced: flag(),
    waitsFor: text().nullable().index(),
    seatOf: text().nullable().index(),
    refundId: text().nullable(),
    status: oneOf<Registration['status']>(),
    heldUntil: instant().nullable(),
    registeredAt: instant(),
  },
  indexes: [
    { properties: ['cohortId', 'status', 'heldUntil'] },
    { properties: ['codeId', 'status', 'heldUntil'] },
    { properties: ['programId', 'status', 'cohortId', 'registeredAt'] },
  ],
  triggers: learnerTriggers.registrations,
});

export const cohortInstructors = defineEntity({
  name: 'cohortInstructors',
  properties: { cohortId: text().primary(), personId: text().primary().index() },
});
