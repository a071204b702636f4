import type { Instant } from '../shared/time.ts';

/** A piece of a message. All but `markdown` is plain text: the mail adapter does the markup. */
export type Block =
  | string
  /** What staff wrote. It, and its message's subject, get the reader's first name as they leave. */
  | { markdown: string }
  | { facts: [label: string, value: string][] }
  | { button: string; url: string }
  | { link: string; url: string }
  /** Shows the attachment with this file name in the message. */
  | { image: string; alt: string };

/** A block as it leaves, with its rich text rendered. */
export type ShownBlock =
  Exclude<Block, { markdown: string }> | { markdown: string; html: string; text: string };

export const isRich = (block?: Block) => typeof block === 'object' && 'markdown' in block;

export interface Attachment {
  filename: string;
  contentType: string;
  content: Uint8Array;
}

export const pdfAttachment = (name: string, content: Uint8Array): Attachment => ({
  filename: `${name}.pdf`,
  contentType: 'application/pdf',
  content,
});

export interface Message {
  to: string;
  subject: string;
  body: Block[];
  replyTo?: string;
  /** Makes it bulk mail: it gets one-click unsubscribe and waits behind all other mail. */
  unsubscribeUrl?: string;
  /** `awaited`: someone is at their inbox, waiting for it. `crowd`: many get one at the same time. */
  lane?: 'awaited' | 'crowd';
  /** The mailing that it belongs to, and how many came before. It is bulk mail, with no link given. */
  mailing?: { id: string; place: number };
  attachments?: Attachment[];
}

/** The words of a mailing, which are stored once however many get them. */
export interface Mailing extends Pick<Message, 'subject' | 'body'> {
  id: string;
}

/** A message's words as one reader gets them, and what stands above them. */
export interface Letterhead {
  subject: string;
  body: ShownBlock[];
  /** `alone`: it spells the name, so no name goes beside it. */
  logo: { url: string; alt: string; width: number; height: number; alone: boolean };
  greeting: string | null;
}

export interface OutboxEntry extends Omit<Message, 'lane' | 'mailing'> {
  id: string;
  /** Lower goes first. */
  rank: number;
  mailingId: string | null;
  /** Names the occasion, such as `receipt:<payment id>`, so that it is emailed only once. */
  key: string | null;
  queuedAt: Instant;
  attempts: number;
  /** Null once it is sent or given up on. */
  nextAttemptAt: Instant | null;
  sentAt: Instant | null;
  lastError: string | null;
}
