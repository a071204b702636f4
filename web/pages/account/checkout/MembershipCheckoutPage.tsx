import type { MembershipReview } from '../../../../domain/payments/review-membership.ts';
import { formatPrice } from '../../../../domain/shared/money.ts';
import { formatDate } from '../../../../domain/shared/time-text.ts';
import {
  ActionButton,
  Card,
  CheckList,
  Facts,
  Form,
  LinkTabs,
  Notice,
  Page,
  SubmitButton,
  Text,
  TextField,
  TextLink,
} from '../../../components/index.ts';
import { MethodChoice } from './MethodChoice.tsx';
import { OrderSummary } from './OrderSummary.tsx';

function Subscribed({ renews, failed }: NonNullable<MembershipReview['subscription']>) {
  const usual = renews
    ? 'It renews by card, so there is nothing more to buy.'
    : 'Its renewal is canceled. You can turn that back on, or pay for next year by invoice.';
  return (
    <Notice
      tone={failed ? 'caution' : 'positive'}
      title="You already subscribe to this membership"
      action={
        <ActionButton name="buy" instance="manage" size="sm">
          {failed ? 'Pay the renewal' : 'Manage Subscription'}
        </ActionButton>
      }
    >
      {failed ? 'The last renewal payment failed. Pay it to stay a member.' : usual}
    </Notice>
  );
}

function Purchase(review: MembershipReview) {
  const { tier, organization, startsAt, takesCards, subscription, membership } = review;
  const first = startsAt ? `First charged on ${formatDate(startsAt)}` : 'Starts at once';
  return (
    <Card title="Payment">
      {membership?.seatOf && membership.seatOf.id !== organization?.id && (
        <Notice tone="info">{`You are already a member through ${membership.seatOf.name}. Go on only if you want a separate membership as well.`}</Notice>
      )}
      {review.hasOpenInvoice && (
        <Notice tone="caution">
          You have an <TextLink to="/account/invoices">open invoice</TextLink> for this membership.
          Paying by card voids it, so do not pay by card if a check is on its way.
        </Notice>
      )}
      <Form name="buy">
        {organization?.canRename && (
          <TextField
            name="organizationName"
            label="Organization name"
            hint="You manage its five seats and start in one of them, which you can give up."
            autoComplete="organization"
            defaultValue={organization.name}
            required
          />
        )}
        <TextField
          name="code"
          label="Scholarship code"
          hint="It lowers the first year only. You see the new price before you pay."
          autoComplete="off"
          autoCapitalize="characters"
          optional
        />
        <MethodChoice
          takesCards={takesCards && !subscription}
          cardHint={`${first}, and renews at ${formatPrice(tier.price)} a year until you cancel.`}
        />
        <SubmitButton size="lg" full>
          Continue to payment
        </SubmitButton>
      </Form>
    </Card>
  );
}

export default function MembershipCheckoutPage(review: MembershipReview) {
  const { tier, organization, others, startsAt, subscription } = review;
  const choices = [...(organization ? [organization] : []), ...others].toSorted((a, b) =>
    a.name.localeCompare(b.name),
  );
  return (
    <Page
      width="medium"
      eyebrow="Checkout"
      title={tier.name}
      lead={tier.summary}
      back={{ to: '/membership', label: 'Membership' }}
    >
      {others.length > 0 && (
        <LinkTabs
          label="Organization"
          links={choices.map(({ id, name }) => ({
            to: `?organization=${id}`,
            label: name,
            current: id === organization?.id,
          }))}
        />
      )}
      <OrderSummary
        title="Your order"
        price={formatPrice(tier.price)}
        unit="a year"
        details={
          <>
            <CheckList
              items={tier.benefits.map(({ text, included }) =>
                included ? text : `${text}, at the member price`,
              )}
            />
            {organization && !organization.canRename && (
              <Facts items={[['For', organization.name]]} />
            )}
            {startsAt && !subscription?.renews && (
              <Text tone="muted">{`The new year starts on ${formatDate(startsAt)}, when the present one is over, so you pay for no day twice.`}</Text>
            )}
          </>
        }
      >
        {subscription && <Subscribed {...subscription} />}
        {!subscription?.renews && <Purchase {...review} />}
      </OrderSummary>
    </Page>
  );
}
