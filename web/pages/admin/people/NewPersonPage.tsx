import { Card, Form, Grid, OtherEmailField, SubmitButton } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { DetailFields } from './DetailFields.tsx';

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
            <OtherEmailField label="Email address" />
            <DetailFields />
          </Grid>
          <SubmitButton>Add person</SubmitButton>
        </Form>
      </Card>
    </AdminShell>
  );
}
