// Triggers keep `learners` true in the transaction of any change, whichever code makes it. Each one
// names the people whom its change touches in `recounts`, whose own trigger makes their rows again.
import { itemKinds, kinds } from '../../../domain/courses/kinds.ts';
import { checkIdOf, isCheck } from '../../../domain/courses/questions.ts';
import { changed, triggerFor, type Write } from './triggers.ts';

const required = itemKinds.filter((kind) => kinds[kind].forLearners && !isCheck({ kind }));

/** For a row of `courseItems`: whether a learner needs it to finish the course. */
export const IS_NEEDED = `courseItems.published and courseItems.kind in ('${required.join("', '")}')`;

const COMPLETED = `completions cross join courseItems
  on completions.personId = new.personId and courseItems.id = itemId`;

/** A members' course has no register, so a first completed item enrolls. */
const PLACES = `
  select registrations.id, registrations.programId, cohortId, courses.id as courseId, registeredAt as at
  from registrations left join courses on courses.programId = registrations.programId
  where personId = new.personId and +status = 'confirmed'
  union all
  select courseId, null, null, courseId, min(completedAt)
  from ${COMPLETED} cross join courses on courses.id = courseId
  where programId is null group by courseId`;

/** A check is taken once. The limit makes sure that no stray second one can fail a write. */
const check = (occasion: 'before' | 'after') => `(
  select id from attempts
  where personId = new.personId and questionnaireId = place.courseId || '${checkIdOf('')}'
    and occasion = '${occasion}'
  order by submittedAt, rowid limit 1)`;

/** Someone who took a program twice has one pair of checks, which goes with their latest place at the time. */
const IS_THEIR_PLACE = `(place.programId is null or (place.at <= later.submittedAt and not exists (
  select 1 from registrations
  where personId = new.personId and +programId = place.programId and +status = 'confirmed'
    and registeredAt > place.at and registeredAt <= later.submittedAt)))`;

const RECOUNT = `
  delete from learners where personId = new.personId;
  insert into learners (personId, placeId, classId, at, county, sector, itemsDone, certified,
    scoreBefore, scoreAfter, ratingBefore, ratingAfter)
  select people.id, place.id, coalesce(place.cohortId, place.programId, place.courseId), place.at,
    county, sector,
    (select count(*) from ${COMPLETED} where courseId = place.courseId and ${IS_NEEDED}),
    exists (select 1 from certificates where personId = new.personId and status = 'valid'
      and iif(place.cohortId is null, courseId = place.courseId, cohortId = place.cohortId)),
    earlier.score, later.score, earlier.rating, later.rating
  from (${PLACES}) as place cross join people on people.id = new.personId and deletedAt is null
    left join attempts as later on later.id = ${check('after')} and ${IS_THEIR_PLACE}
    left join attempts as earlier on later.id is not null and earlier.id = ${check('before')};
  delete from recounts`;

const after = (write: Write, table: string, when: string | undefined, who: string) =>
  triggerFor('learners', write, table, when, `insert into recounts (personId) ${who}`);

/** For a table whose rows each belong to a person. Only those columns matter to `learners`. */
const ofPerson = (table: string, ...columns: string[]) => [
  after('insert', table, 'new.personId is not null', 'values (new.personId)'),
  after('delete', table, 'old.personId is not null', 'values (old.personId)'),
  after(
    'update',
    table,
    changed('personId', ...columns),
    'select * from (select old.personId as id union select new.personId) where id is not null',
  ),
];

// Other writes cannot change a row of `learners`: a person's row is never removed or undeleted, a course
// keeps its program, and an item has no completions when it is added or by the time it is deleted.
export const learnerTriggers = {
  recounts: [triggerFor('learners', 'insert', 'recounts', undefined, RECOUNT)],
  registrations: ofPerson('registrations', 'programId', 'cohortId', 'status', 'registeredAt'),
  completions: ofPerson('completions', 'itemId', 'completedAt'),
  attempts: ofPerson('attempts', 'questionnaireId', 'occasion', 'score', 'rating', 'submittedAt'),
  certificates: ofPerson('certificates', 'cohortId', 'courseId', 'status'),
  people: [
    after(
      'update',
      'people',
      changed('county', 'sector', 'deletedAt'),
      'select distinct personId from learners where personId = new.id',
    ),
  ],
  courseItems: [
    after(
      'update',
      'courseItems',
      changed('courseId', 'kind', 'published'),
      'select personId from completions where itemId = new.id',
    ),
  ],
  courses: [
    after(
      'delete',
      'courses',
      undefined,
      'select personId from certificates where courseId = old.id',
    ),
  ],
};
