import { defineEntity } from '@mikro-orm/core';
import type { Topic } from '../../../domain/inquiries/inquiry.ts';
import { flag, id, instant, oneOf, text } from '../columns.ts';

export const inquiries = defineEntity({
  name: 'inquiries',
  properties: {
    id: id(),
    personId: text().nullable().index(),
    name: text(),
    email: text().index(),
    organization: text(),
    topic: oneOf<Topic>(),
    message: text(),
    priority: flag(),
    receivedAt: instant(),
    answeredAt: instant().nullable(),
  },
  indexes: [{ properties: ['answeredAt', 'priority', 'receivedAt'] }],
});
