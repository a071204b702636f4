import type { Offer } from '../../../../domain/programs/list-offers.ts';
import { Badge, Text } from '../../../components/index.ts';
import { OfferButton, type Buyable } from './OfferButton.tsx';
import { Price, type Priced } from './Price.tsx';
import { ProgramFrame } from './ProgramFrame.tsx';

export type Summary = Buyable &
  Priced &
  Pick<Offer, 'pillar' | 'format' | 'promise' | 'outcome' | 'soundbite'>;

export const ProgramSummary = ({ offer }: { offer: Summary }) => (
  <ProgramFrame
    program={offer}
    kicker={offer.pillar}
    tagline={offer.soundbite}
    foot={
      <>
        <Price offer={offer} />
        <OfferButton offer={offer}>Register</OfferButton>
      </>
    }
  >
    {offer.format && <Badge>{offer.format}</Badge>}
    <Text size="lg">{offer.promise}</Text>
    {offer.outcome && (
      <Text tone="muted">
        <strong>Outcome:</strong>
        {` ${offer.outcome}`}
      </Text>
    )}
  </ProgramFrame>
);
