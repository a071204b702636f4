import {
  BookOpen,
  BriefcaseBusiness,
  GraduationCap,
  MessagesSquare,
  Rocket,
  Scale,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../components/classes.ts';
import { Heading } from '../../../components/index.ts';
import * as styles from './ProgramFrame.css.ts';

const looks = new Map<string, [LucideIcon, keyof typeof styles.hue]>([
  ['bootcamp', [GraduationCap, 'pine']],
  ['toolkit', [Rocket, 'clay']],
  ['town-hall-series', [MessagesSquare, 'lake']],
  ['roundtables', [Scale, 'plum']],
  ['workforce', [BriefcaseBusiness, 'lake']],
]);

interface ProgramFrameProps {
  program: { id: string; title: string };
  kicker: string;
  tagline: string;
  foot: ReactNode;
  children: ReactNode;
}

export function ProgramFrame({ program, kicker, tagline, foot, children }: ProgramFrameProps) {
  const [Icon, hue] = looks.get(program.id) ?? [BookOpen, 'pine'];
  return (
    <li className={styles.card}>
      <div className={classes(styles.cover, styles.hue[hue])}>
        <Icon size={34} strokeWidth={1.5} className={styles.icon} />
        <p className={styles.kicker}>{kicker}</p>
        <Heading level={3} size="md">
          {program.title}
        </Heading>
        <p>{tagline}</p>
      </div>
      <div className={styles.body}>{children}</div>
      <div className={styles.foot}>{foot}</div>
    </li>
  );
}
