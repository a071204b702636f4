import { Clock, Signal } from 'lucide-react';
import type { Offer } from '../../../../domain/programs/list-offers.ts';
import { TOOLKIT } from '../../../../domain/programs/program.ts';
import { Badge, ButtonLink, CheckList, Inline, Text } from '../../../components/index.ts';
import { OfferButton } from './OfferButton.tsx';
import { Price } from './Price.tsx';
import { ProgramFrame } from './ProgramFrame.tsx';

export const ProgramCard = ({ offer }: { offer: Offer }) => (
  <ProgramFrame
    program={offer}
    kicker={offer.format}
    tagline={offer.subtitle}
    foot={
      <>
        <Price offer={offer} />
        {offer.id === TOOLKIT ? (
          <ButtonLink to="/smart-incubator" tone="secondary">
            Explore the Toolkit
          </ButtonLink>
        ) : (
          <OfferButton offer={offer}>Register</OfferButton>
        )}
      </>
    }
  >
    <Inline>
      {offer.duration && <Badge icon={Clock}>{offer.duration}</Badge>}
      {offer.level && <Badge icon={Signal}>{`Level: ${offer.level}`}</Badge>}
    </Inline>
    <Text tone="muted" lines>
      {offer.description}
    </Text>
    <CheckList items={offer.features} />
  </ProgramFrame>
);
