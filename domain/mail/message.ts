import type { Instant } from '../shared/time.ts';

/** A piece of a message. All of it is plain text: the mail adapter does the markup. */
export type Block =
  | string
  | { facts: [label: string, value: string][] }
  | { button: string; url: string }
  | { link: string; url: string }
  /** Shows the attachment with this file name in the message. */
  | { image: string; alt: string };

export interface Attachment {
  filename: string;
  contentType: string;
  content: Uint8Array;
}

export interface Message {
  to: string;
  subject: string;
  body: Block[];
  replyTo?: string;
  /** Makes it bulk mail: it gets one-click unsubscribe and waits behind personal mail. */
  unsubscribeUrl?: string;
  attachments?: Attachment[];
}

export interface OutboxEntry extends Message {
  id: string;
  /** Names the occasion, such as `receipt:<payment id>`, so that it is emailed only once. */
  key: string | null;
  queuedAt: Instant;
  attempts: number;
  /** Null once it is sent or given up on. */
  nextAttemptAt: Instant | null;
  sentAt: Instant | null;
  lastError: string | null;
}
