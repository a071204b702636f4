import { sql } from 'kysely';
import type { LearnerCell } from '../../../domain/reports/outcomes.ts';
import type { Period } from '../../../domain/reports/period.ts';
import type { Db } from '../unit-of-work.ts';
import { within } from './counting.ts';
import { IS_NEEDED } from './learner-triggers.ts';

const itemsNeeded = sql.raw(
  `(select nullif(count(*), 0) from courseItems where courseId = courses.id and ${IS_NEEDED})`,
);

/** The period's cohorts, which count whole by their first session, and the self-paced courses. */
const classes = (period: Period) => sql`
  select cohorts.id, true as isCohort, programs.title as program, ${itemsNeeded} as itemsNeeded,
    cohorts.name || iif(cohorts.status = 'scheduled', ' (still running)', '') as cohort
  from cohorts join programs on programs.id = cohorts.programId
    left join courses on courses.programId = programs.id
  where cohorts.status != 'canceled' and cohorts.id in (
    select cohortId from (select cohortId, min(startsAt) as at from events
      where cohortId is not null and status = 'published' group by cohortId)
    where ${within('at', period)})
  union all
  select coalesce(programId, courses.id), false, coalesce(programs.title, courses.title), ${itemsNeeded}, ''
  from courses left join programs on programs.id = courses.programId
  where (programId is null or not runsInCohorts) and (courses.published or exists (
    select 1 from courseItems cross join completions on itemId = courseItems.id where courseId = courses.id))`;

/** Counts in the index's own order, since sorting the learners would take longer than reading them. */
export async function learnerCells(db: Db, period: Period) {
  const { rows } = await sql<LearnerCell>`
    with classes as materialized (${classes(period)})
    select program, cohort, learners.county, learners.sector, count(*) as enrolled,
      total(certified or itemsDone = itemsNeeded) as completed,
      count(scoreBefore + scoreAfter) as paired,
      total(scoreBefore) filter (where scoreAfter is not null) as "before",
      total(scoreAfter) filter (where scoreBefore is not null) as "after",
      count(ratingBefore + ratingAfter) as confidencePaired,
      total(ratingBefore) filter (where ratingAfter is not null) as confidenceBefore,
      total(ratingAfter) filter (where ratingBefore is not null) as confidenceAfter,
      count(opinion.rating) as rated, total(opinion.rating) as satisfaction
    from learners cross join classes on classes.id = classId
      left join feedback on isCohort and feedback.placeId = learners.placeId and gatheringId = classId
      left join attempts as opinion on opinion.id = feedback.attemptId
    where isCohort or ${within('at', period)}
    group by classId, learners.county, learners.sector`.execute(db());
  return rows;
}
