import { defineEntity, p } from '@mikro-orm/core';
import type { ItemKind } from '../../../domain/courses/kinds.ts';
import type { Media } from '../../../domain/courses/materials.ts';
import type { Submission, Work } from '../../../domain/courses/work/submission.ts';
import type { StoredFile } from '../../../domain/shared/ports.ts';
import { flag, id, instant, integer, json, oneOf, text } from '../columns.ts';
import { learnerTriggers } from '../reports/learner-triggers.ts';

const named = () => ({ id: id(), name: text(), title: text() });

const materials = () => ({
  body: text(),
  files: json<StoredFile[]>(),
  media: json<Media>().nullable(),
});

export const courses = defineEntity({
  name: 'courses',
  properties: {
    ...named(),
    programId: text().nullable().unique(),
    summary: text(),
    published: flag(),
    unreviewed: flag(),
  },
  triggers: learnerTriggers.courses,
});

export const courseModules = defineEntity({
  name: 'courseModules',
  properties: {
    ...named(),
    courseId: () => p.manyToOne(courses).mapToPk(),
    summary: text(),
    position: integer(),
    session: integer().nullable(),
  },
});

// The text comes last, so that reading an outline does not page through it.
export const courseItems = defineEntity({
  name: 'courseItems',
  properties: {
    ...named(),
    courseId: () => p.manyToOne(courses).mapToPk(),
    moduleId: () => p.manyToOne(courseModules).mapToPk(),
    kind: oneOf<ItemKind>(),
    position: integer(),
    published: flag(),
    sample: flag(),
    ...materials(),
  },
  triggers: learnerTriggers.courseItems,
});

export const completions = defineEntity({
  name: 'completions',
  properties: {
    personId: text().primary(),
    itemId: text().primary().index(),
    completedAt: instant(),
  },
  triggers: learnerTriggers.completions,
});

export const earlyOpenings = defineEntity({
  name: 'earlyOpenings',
  properties: { cohortId: text().primary(), moduleId: text().primary(), day: text() },
});

export const sessionRecords = defineEntity({
  name: 'sessionRecords',
  properties: { id: id(), cohortId: text().index(), ...materials() },
});

export const submissions = defineEntity({
  name: 'submissions',
  properties: {
    id: id(),
    personId: text(),
    itemId: text().index(),
    revision: integer(),
    writer: text().nullable(),
    handedInAt: instant().nullable(),
    awaitsFeedback: flag(),
    draft: json<Work>().nullable(),
    handedIn: json<Work>().nullable(),
    feedback: json<NonNullable<Submission['feedback']>>().nullable(),
  },
  uniques: [{ properties: ['personId', 'itemId'] }],
});
