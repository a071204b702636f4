import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { operator } from '../../../domain/access/actor.ts';
import { changeCourse } from '../../../domain/courses/edit-course.ts';
import { checkIdOf } from '../../../domain/courses/questions.ts';
import { removeCourse, removeModule } from '../../../domain/courses/remove-parts.ts';
import { totalOf } from '../../../domain/reports/figures.ts';
import { sum } from '../../../domain/shared/mean.ts';
import { refuse } from '../../../domain/shared/result.ts';
import { newCourse } from '../../support/courses.ts';
import { startProduct } from '../../support/product.ts';
import { giveProgram, newCohort } from '../../support/programs.ts';
import { succeeded } from '../../support/results.ts';

const ALL_TIME = { from: 0, until: Number.MAX_SAFE_INTEGER };
const FIGURES = ['enrolled', 'completed', 'paired', 'before', 'after', 'confidenceAfter'];

const certificate = (changes) => ({
  code: 'code',
  cohortId: null,
  courseId: null,
  holderName: '',
  programTitle: '',
  ...Object.fromEntries(
    'startsAt endsAt attended sessions minutes threshold issuedAt changedAt'
      .split(' ')
      .map((name) => [name, 0]),
  ),
  status: 'valid',
  signatory: '',
  signatoryTitle: '',
  objectives: [],
  providerNumber: '',
  ...changes,
});

/** A cohort, a self-paced program and a members' course, each with two lessons. */
async function stage(site) {
  const cohortId = await newCohort(site);
  const classes = [];
  for (const programId of ['roundtables', 'toolkit', null]) {
    const { id, modules, lessons } = await newCourse(site, { programId });
    succeeded(await removeModule(site.ports, operator, modules[1]));
    classes.push({
      programId,
      cohortId: programId === 'roundtables' ? cohortId : null,
      courseId: id,
      title: programId ? (await site.ports.programs.find(programId)).title : 'Sample course',
      itemIds: lessons.slice(0, 2).map((lesson) => lesson.id),
    });
  }
  const people = [await site.signedIn(), await site.signedIn()];
  return { classes, personIds: people.map(({ person }) => person.id) };
}

/** Each is a table, a few keys for its rows, and either what to store under one or null to delete it. */
function writesFor({ classes, personIds }) {
  const of = (values) => fc.constantFrom(...values);
  const [personId, at, itemIds] = [of(personIds), fc.nat(4), classes.flatMap((one) => one.itemIds)];
  const status = (usual, other) => of([usual, usual, other]);
  const to = (table, key, row, weight = 3) => ({
    weight,
    arbitrary: fc.record({ table: fc.constant(table), key, row }),
  });
  const id = (count) => fc.record({ id: fc.nat(count - 1).map(String) });
  const orGone = (fields, fill = (row) => row) => fc.option(fc.record(fields).map(fill));
  return fc.oneof(
    to('people', fc.record({ id: personId }), fc.record({ county: of(['', 'Bibb']) }), 1),
    to('people', fc.record({ id: personId }), fc.record({ sector: of(['', 'Faith']) }), 1),
    to('courseItems', fc.record({ id: of(itemIds) }), fc.record({ published: fc.boolean() }), 1),
    to('courseItems', fc.record({ id: of(itemIds) }), fc.record({ kind: of(['quiz', 'plan']) }), 1),
    to('completions', fc.record({ personId, itemId: of(itemIds) }), orGone({ completedAt: at }), 5),
    to(
      'registrations',
      id(3),
      orGone(
        {
          personId,
          in: of(classes.slice(0, 2)),
          status: status('confirmed', 'canceled'),
          registeredAt: at,
        },
        ({ in: { programId, cohortId }, ...row }) => ({
          ...row,
          programId,
          cohortId,
          memberPriced: false,
        }),
      ),
    ),
    to(
      'attempts',
      id(12),
      orGone(
        {
          personId,
          questionnaireId: of(classes.map(({ courseId }) => checkIdOf(courseId))),
          occasion: of(['before', 'after']),
          score: fc.option(fc.nat(100)),
          rating: fc.option(fc.nat(5)),
          submittedAt: at,
        },
        (row) => ({ ...row, editionId: '', answers: [] }),
      ),
      8,
    ),
    to(
      'certificates',
      fc.record({ code: of(['A', 'B']) }),
      orGone(
        { personId, in: of(classes), status: status('valid', 'revoked') },
        ({ in: one, ...row }) =>
          certificate({
            ...row,
            cohortId: one.cohortId,
            courseId: one.cohortId ? null : one.courseId,
          }),
      ),
    ),
  );
}

async function write(db, { table, key, row }) {
  const same = (is) => is.and({ ...key });
  if (!row) return db.deleteFrom(table).where(same).execute();
  const known = await db.selectFrom(table).selectAll().where(same).executeTakeFirst();
  const values = { ...row, ...key };
  return (
    known ? db.updateTable(table).set(values).where(same) : db.insertInto(table).values(values)
  ).execute();
}

/** The report's figures for one person in one class, worked out from the records themselves. */
function recount(records, person, { programId, cohortId, courseId, itemIds }, period) {
  const own = (table) => records[table].filter(({ personId }) => personId === person.id);
  const completions = own('completions').filter(({ itemId }) => itemIds.includes(itemId));
  const needed = records.courseItems.filter(
    (item) => item.courseId === courseId && item.published && item.kind !== 'plan',
  );
  const completed =
    (needed.length > 0 &&
      needed.every(({ id }) => completions.some(({ itemId }) => itemId === id))) ||
    own('certificates').some(
      (one) =>
        one.status === 'valid' &&
        (cohortId ? one.cohortId === cohortId : one.courseId === courseId),
    );
  const [earlier, later] = ['before', 'after'].map(
    (occasion) =>
      own('attempts')
        .filter((one) => one.questionnaireId === checkIdOf(courseId) && one.occasion === occasion)
        .toSorted((a, b) => a.submittedAt - b.submittedAt)[0],
  );
  const starts = programId
    ? own('registrations')
        .filter((one) => one.programId === programId && one.status === 'confirmed')
        .map(({ registeredAt }) => registeredAt)
    : completions
        .map(({ completedAt }) => completedAt)
        .toSorted((a, b) => a - b)
        .slice(0, 1);
  const latest = Math.max(...starts.filter((at) => at <= later?.submittedAt));
  return starts
    .filter((at) => cohortId || at >= period.from)
    .map((at) => {
      const both = (key) =>
        earlier &&
        later &&
        (!programId || at === latest) &&
        earlier[key] !== null &&
        later[key] !== null;
      const scores = both('score') ? [1, earlier.score, later.score] : [0, 0, 0];
      return [1, Number(completed), ...scores, both('rating') ? later.rating : 0];
    });
}

t.test(
  'after any changes to places, coursework and people, the report equals a recount',
  async (t) => {
    const site = await startProduct(t);
    const { ports, product } = site;
    const staged = await stage(site);
    const seen = new Set();
    async function compare(period) {
      const records = {};
      for (const table of [
        'people',
        'registrations',
        'completions',
        'courseItems',
        'attempts',
        'certificates',
      ])
        records[table] = await product.db().selectFrom(table).selectAll().execute();
      const cells = await ports.reports.learners(period);
      const expected = staged.classes.flatMap((one) =>
        records.people
          .filter(({ deletedAt }) => !deletedAt)
          .flatMap((person) =>
            recount(records, person, one, period).map((figures) => ({
              ...person,
              program: one.title,
              figures,
            })),
          ),
      );
      const nameOf = ({ program, county, sector }) => [program, county, sector].join();
      const sums = [...Map.groupBy(expected, nameOf)].map(([name, rows]) => [
        name,
        FIGURES.map((_, place) => sum(rows.map(({ figures }) => figures[place]))),
      ]);
      assert.deepEqual(
        new Map(cells.map((cell) => [nameOf(cell), FIGURES.map((figure) => cell[figure])])),
        new Map(sums),
      );
      for (const cell of cells)
        for (const figure of FIGURES) if (cell[figure] > 0) seen.add(`${cell.program} ${figure}`);
    }
    async function history(writes, from) {
      const deletion = { table: 'people', key: { id: staged.personIds[0] }, row: { deletedAt: 1 } };
      for (const one of [...writes, deletion]) {
        // Such as a second certificate for one course, which must then change nothing.
        await write(product.db(), one).catch((error) =>
          assert.equal(error.code, 'SQLITE_CONSTRAINT_UNIQUE'),
        );
        await compare({ ...ALL_TIME, from });
      }
      return refuse('invalid', 'Undone, so that the next history starts afresh.');
    }
    await fc.assert(
      fc.asyncProperty(
        fc.array(writesFor(staged), { minLength: 40, maxLength: 60 }),
        fc.nat(2),
        async (writes, from) => {
          await ports.transaction(() => history(writes, from));
        },
      ),
      { seed: 1, numRuns: 40 },
    );
    t.equal(
      seen.size,
      staged.classes.length * FIGURES.length,
      'each class had each figure to count',
    );
  },
);

t.test(
  'a certificate for a deleted course does not complete the one that replaces it',
  async (t) => {
    const site = await startProduct(t);
    const { ports } = site;
    const [{ id }, who] = [await newCourse(site, { programId: 'toolkit' }), await site.signedIn()];
    await giveProgram(site, who, 'toolkit');
    await ports.certificates.add(certificate({ personId: who.person.id, courseId: id }));
    const completers = async () => totalOf(await ports.reports.learners(ALL_TIME), 'completed');
    t.equal(await completers(), 1);
    succeeded(await changeCourse(ports, operator, id, { published: false }));
    succeeded(await removeCourse(ports, operator, id));
    await newCourse(site, { programId: 'toolkit' });
    t.equal(await completers(), 0);
  },
);
