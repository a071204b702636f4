import { Award } from 'lucide-react';
import type { Verification } from '../../../../domain/certificates/verify-certificate.ts';
import { formatDate } from '../../../../domain/shared/time-text.ts';
import {
  Card,
  Form,
  Inline,
  Notice,
  Page,
  PrintButton,
  ScreenOnly,
  SubmitButton,
  Text,
  TextField,
  TextLink,
} from '../../../components/index.ts';
import { CertificateFacts } from './CertificateFacts.tsx';

const HolderCheck = () => (
  <Card title="Now check the name">
    <Text>
      This number is on record. Enter the name to see whether it was issued to that person.
    </Text>
    <Form name="holder">
      <TextField
        name="holderName"
        label="Name on the certificate"
        hint="The whole name, as printed."
        required
        autoComplete="off"
        spellCheck={false}
      />
      <SubmitButton busy="Checking...">Check the name</SubmitButton>
    </Form>
  </Card>
);

export default function VerificationPage({ certificate }: { certificate: Verification }) {
  return (
    <Page width="medium" eyebrow="G.A.I.N. training record" title="Certificate verification">
      {certificate.valid ? (
        <>
          {certificate.holderName === null ? (
            <HolderCheck />
          ) : (
            <Notice tone="positive" title="This certificate is valid">
              G.A.I.N. issued it to {certificate.holderName}. These are the details on record today.
            </Notice>
          )}
          <Card icon={Award} title={certificate.programTitle} tone="raised">
            <CertificateFacts certificate={certificate} />
          </Card>
        </>
      ) : (
        <Notice tone="critical" title="This certificate is not valid">
          G.A.I.N. withdrew certificate {certificate.code} on {formatDate(certificate.changedAt)}.
          Do not accept it as proof of training.
        </Notice>
      )}
      <ScreenOnly>
        <Inline justify="between">
          <PrintButton />
          <TextLink to="/certificates">Check another certificate</TextLink>
        </Inline>
      </ScreenOnly>
    </Page>
  );
}
