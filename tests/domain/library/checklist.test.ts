import t from 'tap';
import { checklistOf } from '../../../domain/library/checklist.ts';

const stepsOf = (progress, today) => checklistOf(progress, today).flatMap(({ steps }) => steps);

t.test('the roadmap runs 30 days from the start date', async (t) => {
  const steps = stepsOf({ startDay: '2028-02-20', doneSteps: [] }, '2028-02-01');
  t.equal(steps[0].date, '2028-02-20');
  t.equal(steps.at(-1).date, '2028-03-20');
  t.equal(new Set(steps.map(({ id }) => id)).size, steps.length);
});

t.test('a step is late only after its date and while it is not done', async (t) => {
  const late = (progress) =>
    stepsOf(progress, '2028-02-24').flatMap((step) => (step.late ? step.id : []));
  t.strictSame(late({ startDay: '2028-02-20', doneSteps: ['team'] }), ['needs']);
  t.strictSame(late({ startDay: null, doneSteps: [] }), []);
});
