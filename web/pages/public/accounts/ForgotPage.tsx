import { Card, Form, Notice, Page, SubmitButton } from '../../../components/index.ts';
import { EmailField } from './AccountFields.tsx';

export default function ForgotPage({ sentTo }: { sentTo?: string }) {
  return (
    <Page
      width="narrow"
      title="Reset your password"
      lead="We will email you a link. If you are on our member list and never had a password, it sets your first one."
      back={{ to: '/auth', label: 'Sign in' }}
    >
      {sentTo && (
        <Notice tone="positive" title="Check your email" role="status">
          If we know {sentTo}, a link is on its way. It works for an hour.
        </Notice>
      )}
      <Card tone="raised">
        <Form name="forgot" errorsAt="bottom">
          <EmailField />
          <SubmitButton busy="Sending..." full>
            Send the link
          </SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
