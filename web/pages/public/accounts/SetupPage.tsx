import { Card, Form, Page, SubmitButton } from '../../../components/index.ts';
import { EmailField, NameFields, NewPasswordField } from './AccountFields.tsx';
import { DeadLink } from './DeadLink.tsx';
import { SecondStep } from './SecondStep.tsx';

interface Props {
  link: { minLength: number } | null;
  challenge?: string;
}

export default function SetupPage({ link, challenge }: Props) {
  if (challenge) return <SecondStep challenge={challenge} next="/admin" />;
  if (!link) {
    const advice = 'While the site has no owner, it prints a new one each time it starts.';
    return <DeadLink advice={advice} to="/auth" label="Go to sign-in" />;
  }
  return (
    <Page
      width="narrow"
      title="Become the site’s owner"
      lead="The owner runs the back office and decides who else may use it."
    >
      <Card tone="raised">
        <Form name="setup" errorsAt="bottom">
          <NameFields />
          <EmailField />
          <NewPasswordField minLength={link.minLength} />
          <SubmitButton busy="Creating account..." full>
            Create the owner’s account
          </SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
