import { useLocation } from 'react-router';
import { usePayload } from '../../../app/page-context.ts';
import { ActionButton, ButtonLink, Card, Page, Text, TextLink } from '../../../components/index.ts';
import { DeadLink } from './DeadLink.tsx';

/** The link alone confirms nothing, since a stranger may have signed up with the address. */
function SignInFirst() {
  const { viewer } = usePayload();
  const { pathname } = useLocation();
  const next = `/auth?next=${encodeURIComponent(pathname)}`;
  return (
    <>
      <Text>
        {viewer && `You are signed in as ${viewer.email}, and this link is for another account. `}
        Sign in to the account that asked for this link, and you will come back here.
      </Text>
      {viewer ? (
        <ActionButton name="sign-out" action="/auth/sign-out" values={{ next }} full>
          Switch accounts
        </ActionButton>
      ) : (
        <ButtonLink to={next} full>
          Sign in to confirm
        </ButtonLink>
      )}
      <Text size="sm" tone="muted">
        Did someone else sign up with your address?{' '}
        <TextLink to="/auth/forgot">Reset the password</TextLink> to make the account yours and shut
        them out.
      </Text>
    </>
  );
}

export default function ConfirmPage({ link }: { link: { email: string; mine: boolean } | null }) {
  if (!link) {
    const advice = 'If your address still needs confirming, your account page offers a new one.';
    return <DeadLink advice={advice} to="/account" label="Go to my account" />;
  }
  return (
    <Page width="narrow" title="Confirm your address" lead={link.email}>
      <Card tone="raised">
        {link.mine ? (
          <>
            <Text>We will use this address for your sign-in, tickets and receipts.</Text>
            <ActionButton name="confirm" full>
              Confirm my address
            </ActionButton>
          </>
        ) : (
          <SignInFirst />
        )}
      </Card>
    </Page>
  );
}
