import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { screenOnly } from '../theme/tokens.css.ts';
import { classes } from './classes.ts';
import * as styles from './Page.css.ts';
import { Inline, Stack } from './Stack.tsx';
import { Eyebrow, Heading, Text } from './Text.tsx';

interface Sized {
  width?: keyof typeof styles.container;
  children?: ReactNode;
}

export const Container = ({ width = 'wide', children }: Sized) => (
  <div className={styles.container[width]}>{children}</div>
);

export interface PageHeaderProps {
  title: string;
  eyebrow?: string;
  lead?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
}

const Actions = ({ children }: { children: ReactNode }) =>
  children && (
    <div className={styles.actions}>
      <Inline>{children}</Inline>
    </div>
  );

export const PageHeader = ({ title, eyebrow, lead, back, actions }: PageHeaderProps) => (
  <div className={styles.header}>
    {(back || eyebrow) && (
      <div className={styles.above}>
        {back && (
          <Link to={back.to} className={styles.back}>
            <ArrowLeft size={16} />
            {back.label}
          </Link>
        )}
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
      </div>
    )}
    <div className={styles.title}>
      <Heading level={1}>{title}</Heading>
    </div>
    {lead && (
      <div className={styles.lead}>
        <Text as="div" size="lg" tone="muted">
          {lead}
        </Text>
      </div>
    )}
    <Actions>{actions}</Actions>
  </div>
);

/** The frame of a public page that has no hero. */
export const Page = ({ width = 'wide', children, ...header }: Sized & PageHeaderProps) => (
  <div className={classes(styles.container[width], styles.page)}>
    <Stack gap="lg">
      <PageHeader {...header} />
      {children}
    </Stack>
  </div>
);

interface SectionProps {
  id?: string;
  title: string;

  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled part of a page, with no box around it. */
export const Section = ({ id, title, lead, actions, children }: SectionProps) => (
  <Stack as="section" id={id}>
    <div className={styles.header}>
      <div className={styles.title}>
        <Heading>{title}</Heading>
      </div>
      {lead && (
        <div className={styles.lead}>
          <Text tone="muted">{lead}</Text>
        </div>
      )}
      <Actions>{actions}</Actions>
    </div>
    {children}
  </Stack>
);

export const ScreenOnly = ({ children }: { children: ReactNode }) => (
  <div className={screenOnly}>{children}</div>
);
