import { Card, Form, Page, SubmitButton, Text, TextLink } from '../../../components/index.ts';
import { CodeField } from './AccountFields.tsx';

export const SecondStep = ({ challenge, next }: { challenge: string; next: string }) => (
  <Page width="narrow" title="Enter your code" lead="Your account has two-step sign-in turned on.">
    <Card tone="raised">
      <Form name="second-step" action="/auth" values={{ challenge, next }} errorsAt="bottom">
        <CodeField />
        <SubmitButton busy="Signing in..." full>
          Verify
        </SubmitButton>
      </Form>
    </Card>
    <Text size="sm" tone="muted" centered>
      Lost your phone and your recovery codes? <TextLink to="/contact">Contact us</TextLink>, or{' '}
      <TextLink to="/auth">start again</TextLink>.
    </Text>
  </Page>
);
