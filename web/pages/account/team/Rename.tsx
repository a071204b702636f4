import type { TeamView } from '../../../../domain/organizations/team-view.ts';
import { Disclosure, Form, SubmitButton, TextField } from '../../../components/index.ts';

export const Rename = ({ team }: { team: TeamView }) => (
  <Disclosure summary="Rename the organization">
    <Form name="rename" instance={team.id} values={{ organizationId: team.id }}>
      <TextField
        name="name"
        label="Organization name"
        required
        defaultValue={team.name}
        hint="Invoices already issued keep their name."
      />
      <SubmitButton tone="secondary">Save name</SubmitButton>
    </Form>
  </Disclosure>
);
