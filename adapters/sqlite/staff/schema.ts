import { defineEntity } from '@mikro-orm/core';
import type { Snapshot } from '../../../domain/staff/audit.ts';
import { id, instant, json, text } from '../columns.ts';

export const auditLog = defineEntity({
  name: 'auditLog',
  properties: {
    id: id(),
    at: instant().index(),
    actorId: text().nullable(),
    actorName: text(),
    action: text(),
    subject: text(),
    subjectId: text(),
    before: json<Snapshot>(),
    after: json<Snapshot>(),
  },
  indexes: [{ properties: ['subjectId', 'at'] }],
});

export const flags = defineEntity({
  name: 'flags',
  properties: {
    key: id(),
    message: text(),
    path: text(),
    raisedAt: instant(),
    resolvedAt: instant().nullable(),
  },
  indexes: [{ properties: ['resolvedAt', 'raisedAt'] }],
});
