import { Clock, Signal } from 'lucide-react';
import type { Offer } from '../../../../domain/programs/list-offers.ts';
import { TOOLKIT } from '../../../../domain/programs/program.ts';
import { Badge, ButtonLink, CheckList, Inline, Text } from '../../../components/index.ts';
import { ProgramFrame } from './ProgramFrame.tsx';

export const ProgramCard = ({ offer }: { offer: Offer }) => (
  <ProgramFrame
    offer={offer}
    kicker={offer.format}
    tagline={offer.subtitle}
    action={
      offer.id === TOOLKIT && (
        <ButtonLink to="/smart-incubator" tone="secondary" full>
          Explore the Toolkit
        </ButtonLink>
      )
    }
  >
    <Inline>
      {offer.duration && <Badge icon={Clock}>{offer.duration}</Badge>}
      {offer.level && <Badge icon={Signal}>{offer.level}</Badge>}
    </Inline>
    <Text tone="muted" lines>
      {offer.description}
    </Text>
    <CheckList items={offer.features} />
  </ProgramFrame>
);
