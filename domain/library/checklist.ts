import { addDays, type Day } from '../shared/time.ts';
import type { RoadmapProgress } from './ports.ts';
import { roadmap } from './roadmap.ts';

export const roadmapSteps = roadmap.flatMap(({ steps }) => steps);

/** The roadmap with one owner's dates and progress. */
export const checklistOf = ({ startDay, doneSteps }: RoadmapProgress, today: Day) =>
  roadmap.map((week) => ({
    ...week,
    steps: week.steps.map((step) => {
      const date = startDay && addDays(startDay, step.day - 1);
      const isDone = doneSteps.includes(step.id);
      return { ...step, date, isDone, late: !isDone && date !== null && date < today };
    }),
  }));

export type Checklist = ReturnType<typeof checklistOf>;
