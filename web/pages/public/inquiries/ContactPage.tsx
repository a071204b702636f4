import { Clock, CreditCard } from 'lucide-react';
import { usePayload } from '../../../app/page-context.ts';
import { Band, Card, Facts, Grid, Hero, Notice, Stack, Text } from '../../../components/index.ts';
import { ContactCards } from './ContactCards.tsx';
import { InquiryForm, type InquiryDraft } from './InquiryForm.tsx';

interface ContactProps {
  draft: InquiryDraft;
  parentCompany: string;
  sent: boolean;
}

export default function ContactPage({ draft, parentCompany, sent }: ContactProps) {
  const { site, submission } = usePayload();
  const { email, phone } = site.contact;
  return (
    <>
      <Hero
        eyebrow="Contact"
        title="Tell us what your community needs"
        lead="Ask about a program, a town hall in your county or paying by purchase order."
        aside={
          <Card title="Response Times" icon={Clock}>
            <Facts
              items={[
                ['Email', email && 'Within 24 hours'],
                ['Text', phone && 'Within 4 hours'],
                ['General', 'Same business day'],
              ]}
            />
          </Card>
        }
      />
      <Band>
        <Grid columns="aside" gap="lg">
          <Stack gap="lg">
            <Card id="message" title="Send a message" tone="raised" gap="lg">
              {sent && !submission && (
                <Notice tone="positive" title="Thank you. We have your message.">
                  We will answer at the address you gave.
                </Notice>
              )}
              <InquiryForm draft={draft} />
            </Card>
            {parentCompany && (
              <Card title="Billing Note" icon={CreditCard} tone="sunken" gap="sm">
                <Text tone="muted">
                  {`Fees are billed through our parent company, ${parentCompany}, whose name may appear on your card statement.`}
                </Text>
              </Card>
            )}
          </Stack>
          <Stack>
            <ContactCards />
          </Stack>
        </Grid>
      </Band>
    </>
  );
}
