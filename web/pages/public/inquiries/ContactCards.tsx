import { Globe, Mail, MapPin, MessageSquareText } from 'lucide-react';
import { smsLink, websiteName } from '../../../../domain/content/contact-links.ts';
import { usePayload } from '../../../app/page-context.ts';
import { ButtonLink, Card, Text, TextLink } from '../../../components/index.ts';

export function ContactCards() {
  const { website, email, phone } = usePayload().site.contact;
  return (
    <>
      {email && (
        <Card title="Email" icon={Mail} gap="sm">
          <Text tone="muted">{email}</Text>
          <ButtonLink href={`mailto:${email}`} tone="secondary" size="sm">
            Send Email
          </ButtonLink>
        </Card>
      )}
      {phone && (
        <Card title="Text Message" icon={MessageSquareText} gap="sm">
          <Text tone="muted">{phone}</Text>
          <ButtonLink href={smsLink(phone)} tone="secondary" size="sm">
            Send Text
          </ButtonLink>
        </Card>
      )}
      {website && (
        <Card title="Website" icon={Globe} gap="sm">
          <TextLink href={website}>{websiteName(website)}</TextLink>
        </Card>
      )}
      <Card title="Service Area" icon={MapPin} gap="sm">
        <Text tone="muted">Statewide Georgia, in person and online.</Text>
      </Card>
    </>
  );
}
