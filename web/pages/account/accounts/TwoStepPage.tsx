import {
  Card,
  Form,
  Grid,
  Notice,
  SubmitButton,
  Text,
  TextLink,
} from '../../../components/index.ts';
import { AccountShell } from '../../../layout/AccountShell.tsx';
import { CodeField } from '../../public/accounts/AccountFields.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import * as styles from './TwoStep.css.ts';

interface Setup {
  uri: string;
  key: string;
  qrCode: string;
}

const Steps = ({ setup }: { setup: Setup }) => (
  <Grid gap="lg">
    <Card title="1. Add G.A.I.N. to your app">
      <Text tone="muted">
        Scan this with an authenticator app. On this phone,{' '}
        <TextLink href={setup.uri}>open it in your app</TextLink> instead.
      </Text>
      <img src={setup.qrCode} width={200} height={200} alt="QR code for your authenticator app" />
      <Text size="sm">
        Or type this key: <code className={styles.code}>{setup.key}</code>
      </Text>
    </Card>
    <Card title="2. Enter its code">
      <Form name="finish">
        <CodeField hint="The six digits that your app shows now." />
        <SubmitButton>Turn on</SubmitButton>
      </Form>
    </Card>
  </Grid>
);

export default function TwoStepPage({
  setup,
  recoveryCodes,
}: {
  setup: Setup | null;
  recoveryCodes?: string[];
}) {
  return (
    <AccountShell title="Two-step sign-in" back={{ to: '/account/security', label: 'Security' }}>
      {recoveryCodes ? (
        <>
          <Notice tone="positive" role="status">
            Two-step sign-in is on, and your other devices are signed out.
          </Notice>
          <RecoveryCodes codes={recoveryCodes} />
        </>
      ) : setup ? (
        <Steps setup={setup} />
      ) : (
        <Notice>
          No set-up is under way. Start one, or manage two-step sign-in, under{' '}
          <TextLink to="/account/security">Security</TextLink>.
        </Notice>
      )}
    </AccountShell>
  );
}
