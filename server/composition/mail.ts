import { smtpMailer } from '../../adapters/mail/smtp-mailer.ts';
import { sqliteOutbox } from '../../adapters/sqlite/mail/outbox.ts';
import type { MailPorts } from '../../domain/mail/ports.ts';
import type { Base } from './base.ts';

export const composeMail = ({ db, config, deployment, outsideTransactions }: Base): MailPorts => ({
  outbox: sqliteOutbox(db),
  mailer: config.smtp && outsideTransactions(smtpMailer(config.smtp, deployment)),
});
