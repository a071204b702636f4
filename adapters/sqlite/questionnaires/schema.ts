import { defineEntity } from '@mikro-orm/core';
import type { Question } from '../../../domain/questionnaires/question.ts';
import type { Answer } from '../../../domain/questionnaires/questionnaire.ts';
import { id, instant, integer, json, real, text } from '../columns.ts';
import { learnerTriggers } from '../reports/learner-triggers.ts';

export const questionnaires = defineEntity({
  name: 'questionnaires',
  properties: {
    id: id(),
    title: text(),
    passMark: integer().nullable(),
    tries: integer().nullable(),
    editionId: text(),
    voided: json<string[]>(),
  },
});

export const editions = defineEntity({
  name: 'editions',
  properties: { id: id(), questionnaireId: text().index(), questions: json<Question[]>() },
});

export const attempts = defineEntity({
  name: 'attempts',
  properties: {
    id: id(),
    questionnaireId: text(),
    editionId: text().index(),
    personId: text().nullable(),
    occasion: text(),
    answers: json<Answer[]>(),
    score: real().nullable(),
    rating: real().nullable(),
    passMark: integer().nullable(),
    submittedAt: instant(),
  },
  indexes: [{ properties: ['personId', 'questionnaireId', 'occasion'] }],
  triggers: learnerTriggers.attempts,
});
