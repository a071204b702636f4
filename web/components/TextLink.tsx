import type { ReactNode } from 'react';
import { Link } from 'react-router';
import * as styles from './Text.css.ts';

/** `to` is a page of this site. `href` is anything else: a download, another site, a mailbox. */
export type Destination = { to: string } | { href: string; download?: boolean | string };

type AnchorProps = Destination & { className: string; 'aria-label'?: string; children: ReactNode };

export const Anchor = (props: AnchorProps) =>
  'to' in props ? <Link {...props} /> : <a {...props} />;

export const TextLink = (props: Destination & { 'aria-label'?: string; children: ReactNode }) => (
  <Anchor className={styles.link} {...props} />
);
