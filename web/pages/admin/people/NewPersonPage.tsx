import { counties } from '../../../../domain/directory/counties.ts';
import {
  Card,
  Form,
  Grid,
  SelectField,
  SubmitButton,
  TextField,
} from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';

export default function NewPersonPage(_props: object) {
  return (
    <AdminShell
      title="Add a person"
      lead="They start as a contact, and get no mail. You can grant a membership on the next page."
      back={{ to: '/admin/people', label: 'People' }}
    >
      <Card>
        <Form name="add">
          <Grid columns={2}>
            <TextField
              name="email"
              label="E-mail address"
              type="email"
              autoComplete="off"
              required
            />
            <TextField name="phone" label="Phone" type="tel" autoComplete="off" optional />
            <TextField name="firstName" label="First name" autoComplete="off" optional />
            <TextField name="lastName" label="Last name" autoComplete="off" optional />
            <TextField name="organization" label="Organization" autoComplete="off" optional />
            <SelectField
              name="county"
              label="County"
              blank="Not known"
              options={counties}
              optional
            />
          </Grid>
          <SubmitButton>Add person</SubmitButton>
        </Form>
      </Card>
    </AdminShell>
  );
}
