import { defineEntity } from '@mikro-orm/core';
import type { Block } from '../../../domain/mail/message.ts';
import { flag, id, instant, integer, json, text } from '../columns.ts';

export interface StoredAttachment {
  filename: string;
  contentType: string;
  base64: string;
}

export const outbox = defineEntity({
  name: 'outbox',
  properties: {
    id: id(),
    key: text().nullable().unique(),
    to: text().index(),
    subject: text(),
    replyTo: text().nullable(),
    unsubscribeUrl: text().nullable(),
    bulk: flag(),
    queuedAt: instant(),
    attempts: integer(),
    nextAttemptAt: instant().nullable(),
    sentAt: instant().nullable().index(),
    lastError: text().nullable(),
    body: json<Block[]>(),
    attachments: json<StoredAttachment[]>(),
  },
  indexes: [{ properties: ['bulk', 'nextAttemptAt'] }],
});
