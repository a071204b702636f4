import { benefitsOf, type Tier } from '../../../../domain/memberships/tier.ts';
import { plainDollars } from '../../../../domain/shared/money.ts';
import { Card, Form, Grid, SubmitButton, TextArea, TextField } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';

const TierForm = ({ tier }: { tier: Tier }) => (
  <Card title={tier.name}>
    <Form name="save" instance={tier.id} values={{ id: tier.id }} aria-label={tier.name}>
      <TextField name="name" label="Name" defaultValue={tier.name} required />
      <TextField
        name="price"
        label="Yearly price, in dollars"
        inputMode="decimal"
        defaultValue={plainDollars(tier.price)}
        required
      />
      <TextArea name="summary" label="Summary" rows={3} defaultValue={tier.summary} required />
      <TextArea
        name="included"
        label="Included"
        hint="One benefit on each line."
        rows={5}
        defaultValue={benefitsOf(tier, true).join('\n')}
        required
      />
      <TextArea
        name="discounted"
        label="At the member price"
        hint="One benefit on each line."
        rows={3}
        defaultValue={benefitsOf(tier, false).join('\n')}
        optional
      />
      <SubmitButton busy="Saving...">Save tier</SubmitButton>
    </Form>
  </Card>
);

export default function TiersPage({ tiers }: { tiers: Tier[] }) {
  return (
    <AdminShell
      title="Membership tiers"
      lead="Changes show on the site at once. A new price applies to new orders and renewal invoices. Card subscriptions keep the price they started at."
    >
      <Grid gap="lg">
        {tiers.map((tier) => (
          <TierForm key={tier.id} tier={tier} />
        ))}
      </Grid>
    </AdminShell>
  );
}
