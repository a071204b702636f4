import type { NeedsOf } from '../ports.ts';
import { formatDay } from '../shared/time-text.ts';
import { addDays, dayOf, daysUntil, TUESDAY, type Day } from '../shared/time.ts';
import { startingCatalog } from './catalog.ts';
import { DEFAULT_THRESHOLD } from './cohort.ts';
import { BOOTCAMP } from './program.ts';
import { openCohort } from './schedule-cohort.ts';

const tuesdayFrom = (day: Day) => addDays(day, daysUntil(TUESDAY, day));

export async function seedPrograms(ports: NeedsOf<typeof openCohort>) {
  for (const program of startingCatalog) await ports.programs.save(program);
  const bootcamp = await ports.programs.find(BOOTCAMP);
  if (!bootcamp || ports.deployment.mode !== 'practice') return;
  const firstDay = tuesdayFrom(addDays(dayOf(ports.clock.now()), 21));
  await openCohort(ports, bootcamp, {
    programId: BOOTCAMP,
    name: `${formatDay(firstDay).replace(/ \d+,/, '')} cohort`,
    capacity: 40,
    threshold: DEFAULT_THRESHOLD,
    firstDay,
    startTime: '10:00',
    endTime: '13:00',
    count: 6,
    everyDays: 7,
    format: 'hybrid',
    joinUrl: 'https://meet.example.org/bootcamp',
  });
}
