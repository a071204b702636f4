import type { Needs, NeedsOf } from '../ports.ts';
import { done, refuse, type Result } from '../shared/result.ts';
import { audit } from '../staff/audit.ts';
import { personOf, refuseBelow, type Actor } from './actor.ts';
import { TWO_STEP_RULE } from './role-hold.ts';
import { isOn } from './two-step.ts';

export const isTwoStepRequired = async ({ marks }: Needs<'marks'>) =>
  (await marks.get(TWO_STEP_RULE)) === 'yes';

const yoursFirst = refuse(
  'conflict',
  'Turn on two-step sign-in for your own account first, under My account, Security.',
);

export async function requireTwoStep(
  ports: Needs<'marks' | 'twoSteps' | 'transaction'> & NeedsOf<typeof audit>,
  actor: Actor,
  required: boolean,
): Promise<Result> {
  const refusal = refuseBelow(actor, 'owner');
  if (refusal) return refusal;
  const me = personOf(actor);
  return ports.transaction(async () => {
    if (required && me && !isOn(await ports.twoSteps.find(me.id))) return yoursFirst;
    if ((await isTwoStepRequired(ports)) === required) return done;
    await ports.marks.set(TWO_STEP_RULE, required ? 'yes' : 'no');
    await audit(ports, actor, {
      action: 'Changed the sign-in rule for staff',
      subject: 'Two-step sign-in',
      subjectId: TWO_STEP_RULE,
      before: { Required: !required },
      after: { Required: required },
    });
    return done;
  });
}
