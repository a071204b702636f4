import { sql } from 'kysely';
import { itemKinds, kinds } from '../../../domain/courses/kinds.ts';
import { checkIdOf, isCheck } from '../../../domain/courses/questions.ts';
import type { LearnerCell } from '../../../domain/reports/outcomes.ts';
import type { Period } from '../../../domain/reports/period.ts';
import { among } from '../among.ts';
import type { Db } from '../unit-of-work.ts';
import { within } from './counting.ts';

const REQUIRED = itemKinds.filter((kind) => kinds[kind].forLearners && !isCheck({ kind }));

/** A cohort counts whole, by its first session. A members' course has no register, so a first completed item enrolls. */
const learners = (period: Period) => sql`
  select registrations.id as placeId, personId, programs.id as programId, programs.title as program,
    cohorts.id as cohortId, cohorts.name || iif(cohorts.status = 'scheduled', ' (still running)', '') as cohort,
    courses.id as courseId, registeredAt
  from cohorts cross join registrations on cohortId = cohorts.id and registrations.status = 'confirmed'
    join programs on programs.id = cohorts.programId
    left join courses on courses.programId = programs.id
  where cohorts.status != 'canceled' and cohorts.id in (
    select cohortId from (select cohortId, min(startsAt) as at from events
      where cohortId is not null and status = 'published' group by cohortId)
    where ${within('at', period)})
  union all
  select registrations.id, personId, programs.id, programs.title, null, '', courses.id, registeredAt
  from courses cross join programs on programs.id = courses.programId
    cross join registrations on registrations.programId = programs.id
  where not runsInCohorts and status = 'confirmed' and cohortId is null and ${within('registeredAt', period)}
    and courses.id in (select id from courses where published
      union select courseId from courseItems where exists (select 1 from completions where itemId = courseItems.id))
  union all
  select null, personId, null, title, null, '', id, at from (
    select personId, courses.id, courses.title, min(completedAt) as at
    from courses cross join courseItems on courseId = courses.id cross join completions on itemId = courseItems.id
    where programId is null group by personId, courses.id)
  where ${within('at', period)}`;

const finishers = sql`
  with needed as (select id, courseId, count(*) over (partition by courseId) as total
    from courseItems where published and kind in ${among(REQUIRED)})
  select personId, courseId from needed join completions on itemId = needed.id
  group by personId, courseId having count(*) = max(total)`;

/** Someone who took a program twice has one pair of checks, which goes with their latest place at the time. */
const isTheirPlace = sql`(learners.placeId is null or (learners.registeredAt <= later.submittedAt and not exists (
  select 1 from registrations as other
  where other.personId = learners.personId and +other.programId = learners.programId and other.status = 'confirmed'
    and other.registeredAt > learners.registeredAt and other.registeredAt <= later.submittedAt)))`;

export async function learnerCells(db: Db, period: Period) {
  const { rows } = await sql<LearnerCell>`
    with learners as (${learners(period)}), finishers as materialized (${finishers})
    select program, cohort, people.county, people.sector, count(*) as enrolled,
      total(finishers.personId is not null or certificates.code is not null) as completed,
      count(earlier.score + later.score) as paired,
      total(earlier.score) filter (where later.score is not null) as "before",
      total(later.score) filter (where earlier.score is not null) as "after",
      count(earlier.rating + later.rating) as confidencePaired,
      total(earlier.rating) filter (where later.rating is not null) as confidenceBefore,
      total(later.rating) filter (where earlier.rating is not null) as confidenceAfter,
      count(opinion.rating) as rated, total(opinion.rating) as satisfaction
    from learners cross join people indexed by people_by_id on people.id = learners.personId
      left join finishers on finishers.personId = learners.personId and finishers.courseId = learners.courseId
      left join certificates on certificates.personId = learners.personId and certificates.status = 'valid'
        and iif(learners.cohortId is null, certificates.courseId = learners.courseId, certificates.cohortId = learners.cohortId)
      left join attempts as later on later.personId = learners.personId
        and later.questionnaireId = learners.courseId || ${checkIdOf('')} and later.occasion = 'after' and ${isTheirPlace}
      left join attempts as earlier on earlier.personId = later.personId
        and earlier.questionnaireId = later.questionnaireId and earlier.occasion = 'before'
      left join feedback on feedback.placeId = learners.placeId and gatheringId = learners.cohortId
      left join attempts as opinion on opinion.id = feedback.attemptId
    where people.deletedAt is null
    group by program, cohort, people.county, people.sector`.execute(db());
  return rows;
}
