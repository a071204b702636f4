import { Card, Form, Page, SubmitButton, TextField } from '../../../components/index.ts';

export default function LookUpPage() {
  return (
    <Page
      width="narrow"
      title="Verify a certificate"
      lead="Check that G.A.I.N. issued a certificate, and how many contact hours it carries."
    >
      <Card tone="raised">
        <Form name="verify">
          <TextField
            name="code"
            label="Certificate number"
            hint="Twelve letters and digits, under the QR code."
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
          />
          <SubmitButton busy="Checking..." full>
            Verify
          </SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
