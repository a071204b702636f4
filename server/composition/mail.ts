import { sqliteOutbox } from '../../adapters/sqlite/mail/outbox.ts';
import type { MailPorts } from '../../domain/mail/ports.ts';
import type { Base } from './base.ts';

export const composeMail = ({ db }: Base): MailPorts => ({
  outbox: sqliteOutbox(db),
  mailer: null,
});
