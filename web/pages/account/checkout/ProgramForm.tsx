import type { ReactNode } from 'react';
import type { Price } from '../../../../domain/payments/price-program.ts';
import type { ProgramReview } from '../../../../domain/payments/review-program.ts';
import { datesOf } from '../../../../domain/programs/cohort.ts';
import { formatPrice } from '../../../../domain/shared/money.ts';
import {
  CheckboxGroup,
  Form,
  Hidden,
  Inline,
  RadioGroup,
  SubmitButton,
  Text,
  TextField,
} from '../../../components/index.ts';
import { MethodChoice } from './MethodChoice.tsx';
import * as styles from './ProgramForm.css.ts';

const Line = ({ label, children }: { label: string; children: ReactNode }) => (
  <Inline justify="between">
    <span>{label}</span>
    {children}
  </Inline>
);

const Total = ({ personIds, code, discount, total }: Price) => (
  <div aria-live="polite" className={styles.total}>
    {personIds.length > 1 && <Line label="People">{String(personIds.length)}</Line>}
    {discount > 0 && <Line label={`Scholarship ${code}`}>{`${formatPrice(discount)} off`}</Line>}
    <Line label="Total">
      <Text as="span" size="lg" strong>
        {formatPrice(total)}
      </Text>
    </Line>
  </div>
);

export function ProgramForm({ offer, team, cohorts, price, takesCards }: ProgramReview) {
  const prices = team ? team.people.map((person) => person.price) : [offer.price];
  const costs = prices.some(Boolean);
  const isFree = !costs || (price?.total === 0 && !team);
  return (
    <Form name="buy">
      {team && (
        <CheckboxGroup
          name="people"
          label="Who is taking part"
          defaultValue={price?.personIds ?? []}
          options={team.people.map(({ id, name, price: each, registered }) => ({
            value: id,
            label: name,
            hint: registered ? 'Already registered' : each ? formatPrice(each) : 'Free',
            disabled: registered,
          }))}
        />
      )}
      {cohorts.length > 0 && (
        <RadioGroup
          name="cohortId"
          label="Cohort"
          defaultValue={price?.cohortId ?? cohorts[0]?.id}
          options={cohorts.map((cohort) => ({
            value: cohort.id,
            label: cohort.name,
            hint: `${datesOf(cohort)}. Places left: ${cohort.placesLeft}.`,
          }))}
        />
      )}
      {costs && (
        <div className={styles.code}>
          <TextField
            name="code"
            label="Scholarship code"
            autoComplete="off"
            autoCapitalize="characters"
            defaultValue={price?.code}
            optional
          />

          <SubmitButton name="preview" value="on" tone="secondary" busy="Checking...">
            {team ? 'Update total' : 'Apply code'}
          </SubmitButton>
        </div>
      )}
      {price && <Total {...price} />}
      {isFree ? (
        <Hidden name="method" value={takesCards ? 'card' : 'invoice'} />
      ) : (
        <MethodChoice takesCards={takesCards} cardHint="One payment, on a secure page." />
      )}
      <SubmitButton name="confirm" value="on" size="lg" full>
        {isFree ? 'Complete registration' : 'Continue to payment'}
      </SubmitButton>
    </Form>
  );
}
