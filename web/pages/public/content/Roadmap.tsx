import { roadmap } from '../../../../domain/library/roadmap.ts';
import { Card, Tabs, Text } from '../../../components/index.ts';
import { Features } from './Features.tsx';
import * as styles from './Roadmap.css.ts';

const tabs = roadmap.map(({ id, week, title, goal, steps }) => ({
  id,
  label: (
    <>
      <span className={styles.week}>{`Week ${week} `}</span>
      <span className={styles.name}>{title}</span>
    </>
  ),
  content: (
    <Card gap="lg">
      <Text size="lg" strong>
        {goal}
      </Text>
      <Features items={steps.map((step) => ({ title: step.title, text: step.detail }))} />
    </Card>
  ),
}));

export const Roadmap = () => <Tabs label="Roadmap by week" param="week" tabs={tabs} />;

const stepDays = new Set(roadmap.flatMap(({ steps }) => steps.map(({ day }) => day)));
const days = Array.from({ length: Math.max(...stepDays) }, (_, place) => place + 1);

/** The month at a glance, with the days that have a step lit. */
export const RoadmapCalendar = () => (
  <Card>
    <div aria-hidden className={styles.calendar}>
      {days.map((day) => (
        <span key={day} className={stepDays.has(day) ? styles.stepDay : styles.day}>
          {day}
        </span>
      ))}
    </div>
    <Text
      size="sm"
      tone="muted"
    >{`${stepDays.size} steps in ${days.length} days, from your first meeting to demo day.`}</Text>
  </Card>
);
