import { CircleCheck } from 'lucide-react';
import type { Offer } from '../../../../domain/programs/list-offers.ts';
import { TOOLKIT } from '../../../../domain/programs/program.ts';
import type { ButtonLook } from '../../../components/Button.tsx';
import { ButtonLink, BuyButton, VisuallyHidden } from '../../../components/index.ts';

export type Buyable = Pick<Offer, 'id' | 'title' | 'price' | 'registered'>;

interface OfferButtonProps extends ButtonLook {
  offer: Buyable;
  children: string;
}

/** Buys the program, or leads to it for someone who has it, or to us when it has no price. */
export function OfferButton({ offer, children, ...look }: OfferButtonProps) {
  const which = <VisuallyHidden>{`: ${offer.title}`}</VisuallyHidden>;
  if (offer.registered) {
    const toolkit = offer.id === TOOLKIT;
    return (
      <ButtonLink
        to={toolkit ? '/account/toolkit' : '/account/programs'}
        {...look}
        tone="secondary"
        icon={CircleCheck}
      >
        {toolkit ? 'Open your toolkit' : 'You are registered'}
        {!toolkit && which}
      </ButtonLink>
    );
  }
  if (offer.price === null) {
    return (
      <ButtonLink
        to={`/contact?topic=${offer.id === 'workforce' ? 'workforce' : 'programs'}`}
        {...look}
        tone="secondary"
      >
        Ask for a Quote{which}
      </ButtonLink>
    );
  }
  return (
    <BuyButton checkout={`/checkout/programs/${offer.id}`} {...look}>
      {children}
      {which}
    </BuyButton>
  );
}
