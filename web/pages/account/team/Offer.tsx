import { Mail } from 'lucide-react';
import type { OfferView } from '../../../../domain/organizations/team-view.ts';
import { formatDay } from '../../../../domain/shared/time-text.ts';
import { ActionButton, Row, VisuallyHidden } from '../../../components/index.ts';

/** An invitation that has not been accepted yet. */
export function Offer({ organizationId, offer }: { organizationId: string; offer: OfferView }) {
  const values = { organizationId, invitationId: offer.id };
  const button = { instance: offer.id, values, tone: 'secondary', size: 'sm' } as const;
  const [mailbox, domain] = offer.email.split('@');
  const whose = <VisuallyHidden> the invitation to {offer.email}</VisuallyHidden>;
  return (
    <Row
      icon={Mail}
      title={
        <>
          {mailbox}
          <wbr />@{domain}
        </>
      }
      actions={
        <>
          <ActionButton name="resend" {...button}>
            Resend{whose}
          </ActionButton>
          <ActionButton name="revoke" {...button}>
            Revoke{whose}
          </ActionButton>
        </>
      }
    >
      Invited {formatDay(offer.sentOn)}.{' '}
      {offer.expired ? 'The link has expired.' : 'Not accepted yet.'}
    </Row>
  );
}
