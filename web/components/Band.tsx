import type { ReactNode } from 'react';
import * as styles from './Band.css.ts';
import { classes } from './classes.ts';
import { container } from './Page.css.ts';
import { Eyebrow, Heading, Text } from './Text.tsx';

interface Introduced {
  id?: string;
  eyebrow?: string;
  title?: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}

const Intro = ({ eyebrow, title, lead, level }: Introduced & { level: 1 | 2 }) => (
  <>
    {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
    <Heading level={level} size={level === 1 ? 'xl' : 'lg'}>
      {title}
    </Heading>
    {lead && (
      <Text size="lg" tone="muted">
        {lead}
      </Text>
    )}
  </>
);

const inner = classes(container.wide, styles.content);

/** A full-width stripe of a public page. */
export const Band = (props: Introduced & { tone?: keyof typeof styles.tone }) => (
  <section id={props.id} className={classes(styles.band, styles.tone[props.tone ?? 'plain'])}>
    <div className={inner}>
      {props.title && (
        <div className={styles.intro}>
          <Intro {...props} level={2} />
        </div>
      )}
      {props.children}
    </div>
  </section>
);

export const Hero = (props: Introduced & { actions?: ReactNode; aside?: ReactNode }) => (
  <section id={props.id} className={styles.hero}>
    <div className={inner}>
      <div className={styles.split}>
        <div className={styles.pitch}>
          <Intro {...props} level={1} />
          {props.actions && <div className={styles.actions}>{props.actions}</div>}
        </div>
        {props.aside}
      </div>
      {props.children}
    </div>
  </section>
);
