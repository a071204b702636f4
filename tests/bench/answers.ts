import { sql } from 'kysely';
import { recordCompletion } from '../../domain/courses/complete-item.ts';
import { recordAttempt } from '../../domain/questionnaires/record-attempt.ts';
import { counties } from '../../domain/directory/counties.ts';
import { answersTo } from '../../server/demo/answers.ts';
import { newCourse, newItem } from '../support/courses.ts';
import { rate } from '../support/feedback.ts';
import { oneOfEach } from '../support/questionnaires.ts';
import { newQuiz } from '../support/quizzes.ts';
import { MIXED, tookCheck } from '../support/readiness.ts';
import { succeeded } from '../support/results.ts';

const SECTORS = ['Government', 'Education', 'Business'];

const idsOf = async ({ product }, query) =>
  (await query.execute(product.db())).rows.map(({ id }) => id);

/** One in three of the toolkit's buyers finishes a course with both checks, a quiz and an assignment. */
async function addCoursework(site) {
  const { ports, clock } = site;
  const course = await newCourse(site, { programId: 'toolkit', title: 'Benchmark' });
  const [moduleId] = course.modules;
  const assignment = await newItem(site, moduleId, 'A plan', { kind: 'assignment' });
  const quizzes = [];
  for (const kind of ['before', 'quiz', 'after']) {
    const item = await newQuiz(site, moduleId, kind, kind === 'after' ? undefined : oneOfEach);
    const paper = await ports.questionnaires.find(item.questionnaireId);
    quizzes.push({ ...item, paper, occasion: kind });
  }
  const learners = sql`select personId as id from registrations where rowid % 3 = 0`;
  for (const [turn, personId] of (await idsOf(site, learners)).entries()) {
    for (const { paper, occasion } of quizzes) {
      const given = answersTo(paper, { wrong: turn % 3 });
      succeeded(await recordAttempt(ports, paper, { personId, occasion }, given));
    }
    await ports.submissions.add({
      id: ports.ids.next(),
      personId,
      itemId: assignment.id,
      revision: 1,
      writer: null,
      handedInAt: clock.now() - turn,
      awaitsFeedback: turn % 10 === 0,
      draft: null,
      handedIn: { text: 'Our plan. '.repeat(50), file: null },
      feedback: null,
    });
    for (const { id } of [...course.lessons, ...quizzes, assignment])
      await recordCompletion(ports, personId, id);
  }
  return [
    course.editor,
    assignment.editor,
    ...quizzes.map(({ questionnaireId }) => `/admin/questionnaires/${String(questionnaireId)}`),
  ];
}

/**
 * Gives a filled site coursework, feedback from one in ten who came, and a readiness result for one
 * person in twenty. Returns the staff pages of that coursework.
 */
export const addAnswers = (site) =>
  site.ports.transaction(async () => {
    const came = sql`select id from bookings where checkedInAt is not null and rowid % 10 = 3`;
    for (const [turn, id] of (await idsOf(site, came)).entries())
      await rate(site, id, 1 + (turn % 5), 'It was useful.', turn % 10 ? undefined : 'A guest');
    const takers = await idsOf(site, sql`select id from people where rowid % 20 = 0`);
    for (const turn of takers.keys()) {
      const about = { county: counties[turn % counties.length], sector: SECTORS[turn % 3] };
      await tookCheck(site, MIXED, about);
    }
    return addCoursework(site);
  });
