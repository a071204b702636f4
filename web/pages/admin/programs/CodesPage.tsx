import { BadgePercent } from 'lucide-react';
import type { listCodes } from '../../../../domain/programs/manage-codes.ts';
import { discountText, type ScholarshipCode } from '../../../../domain/programs/scholarship.ts';
import type { ValueOf } from '../../../../domain/shared/result.ts';
import { formatDay } from '../../../../domain/shared/time-text.ts';
import {
  Badge,
  Card,
  CellNote,
  CheckboxField,
  Confirm,
  EmptyState,
  Form,
  Grid,
  Pagination,
  SelectField,
  SubmitButton,
  Table,
  TextField,
  VisuallyHidden,
} from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';

const kinds = [
  { value: 'percent', label: 'Percent off' },
  { value: 'amount', label: 'Dollars off each place' },
];

const TermsFields = ({ code }: { code?: ScholarshipCode }) => (
  <>
    <TextField
      name="maxUses"
      label="Most places or memberships it covers"
      type="number"
      min={1}
      optional
      defaultValue={code?.maxUses}
    />
    <TextField name="lastDay" label="Last day" type="date" optional defaultValue={code?.lastDay} />
  </>
);

const Change = ({ code }: { code: ScholarshipCode }) => (
  <Confirm
    name="change"
    instance={code.id}
    values={{ id: code.id }}
    label={
      <>
        Change<VisuallyHidden> {code.code}</VisuallyHidden>
      </>
    }
    confirm="Save"
    tone="primary"
  >
    <TermsFields code={code} />
    <CheckboxField name="active" label="Offered" defaultChecked={code.active} />
  </Confirm>
);

export default function CodesPage({ codes, programs }: ValueOf<typeof listCodes>) {
  const titleOf = (id: string | null) =>
    programs.find((program) => program.id === id)?.title ?? 'Any program';
  return (
    <AdminShell
      title="Scholarship codes"
      lead="A code lowers the price of a program, after any member discount, or of one year of membership. Buyers may type it in any case."
    >
      <Table
        caption="Scholarship codes"
        rows={codes.items}
        rowKey={({ id }) => id}
        empty={
          <EmptyState icon={BadgePercent} title="No codes yet">
            Add one below, then give it to the people it is meant for.
          </EmptyState>
        }
        columns={[
          { header: 'Code', cell: ({ code }) => code },
          {
            header: 'Discount',
            cell: (code) => (
              <>
                <span>{discountText(code)}</span>
                <CellNote>{titleOf(code.programId)}</CellNote>
              </>
            ),
          },
          {
            header: 'Used',
            cell: ({ used, maxUses }) => (maxUses === null ? used : `${used} of ${maxUses}`),
          },
          { header: 'Last day', cell: ({ lastDay }) => (lastDay ? formatDay(lastDay) : 'None') },
          {
            header: 'Status',
            cell: ({ state }) => (
              <Badge tone={state === 'Active' ? 'positive' : 'neutral'}>{state}</Badge>
            ),
          },
          { header: 'Actions', hideHeader: true, cell: (code) => <Change code={code} /> },
        ]}
      />
      <Pagination paged={codes} />
      <Card title="Add a code">
        <Form name="create">
          <Grid columns={2}>
            <TextField
              name="code"
              label="Code"
              hint="Letters, digits and hyphens. Choose one that is hard to guess."
              required
              autoComplete="off"
            />
            <SelectField
              name="programId"
              label="Good for"
              blank="Any program"
              options={programs.map(({ id, title }) => ({ value: id, label: title }))}
            />
            <SelectField name="kind" label="Kind" options={kinds} defaultValue="percent" />
            <TextField name="value" label="Percent or dollars" inputMode="decimal" required />
            <TermsFields />
          </Grid>
          <SubmitButton>Add code</SubmitButton>
        </Form>
      </Card>
    </AdminShell>
  );
}
