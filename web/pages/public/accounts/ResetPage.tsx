import { Card, Form, Page, SubmitButton, Text } from '../../../components/index.ts';
import { NameFields, NewPasswordField } from './AccountFields.tsx';
import { DeadLink } from './DeadLink.tsx';
import { SecondStep } from './SecondStep.tsx';

interface Props {
  link: { email: string; minLength: number; askName: boolean } | null;
  challenge?: string;
}

export default function ResetPage({ link, challenge }: Props) {
  if (challenge) return <SecondStep challenge={challenge} next="/account" />;
  if (!link)
    return <DeadLink advice="A new one takes a minute." to="/auth/forgot" label="Get a new link" />;
  return (
    <Page width="narrow" title="Choose a password" lead={`For ${link.email}.`}>
      <Card tone="raised">
        <Form name="reset" errorsAt="bottom">
          {link.askName && <NameFields />}
          <NewPasswordField label="New password" minLength={link.minLength} />
          <SubmitButton full>Set password</SubmitButton>
          <Text size="sm" tone="muted" centered>
            This signs the account out on every other device.
          </Text>
        </Form>
      </Card>
    </Page>
  );
}
