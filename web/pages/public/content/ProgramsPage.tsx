import type { Offer } from '../../../../domain/programs/list-offers.ts';
import { BOOTCAMP } from '../../../../domain/programs/program.ts';
import { Band, ButtonLink, Card, CheckList, Grid, Hero, Text } from '../../../components/index.ts';
import { MemberBanner } from './MemberBanner.tsx';
import { ProgramCard } from './ProgramCard.tsx';
import { Registration } from './Registration.tsx';
import { Split } from './Split.tsx';

interface ProgramsProps {
  main: Offer[];
  more: Offer[];
  banner: string;
}

const Cards = ({ offers, columns }: { offers: Offer[]; columns: 2 | 3 }) => (
  <Grid as="ul" columns={columns} gap="lg">
    {offers.map((offer) => (
      <ProgramCard key={offer.id} offer={offer} />
    ))}
  </Grid>
);

const assurances = [
  'Plain language, with no coding',
  'Practice on the decisions already on your desk',
  'Invoices and purchase orders accepted',
];

export default function ProgramsPage({ main, more, banner }: ProgramsProps) {
  const bootcamp = main.find(({ id }) => id === BOOTCAMP);
  return (
    <>
      <Hero
        eyebrow="Programs"
        title="Training for the people who decide"
        lead="Each program ends with something you can take back to your council, board or congregation."
        actions={
          bootcamp && (
            <ButtonLink to="/programs#bootcamp-registration" size="lg">
              Start with the Bootcamp
            </ButtonLink>
          )
        }
        aside={
          <Card title="Built for public leaders">
            <CheckList items={assurances} />
          </Card>
        }
      />
      <Band title="Choose where to begin">
        <MemberBanner text={banner} />
        <Cards offers={main} columns={3} />
      </Band>
      {more.length > 0 && (
        <Band tone="white" eyebrow="More programs" title="Go further with your peers">
          <Cards offers={more} columns={2} />
        </Band>
      )}
      <Band id="bootcamp-registration" tone="dark">
        <Split
          eyebrow="Bootcamp registration"
          title="Ready to Get Started?"
          lead="The bootcamp is the place to begin. It gives you the vocabulary and the judgment that every other program builds on."
        >
          {bootcamp ? (
            <Registration offer={bootcamp} />
          ) : (
            <Card>
              <Text>Bootcamp registration is closed for now.</Text>
              <ButtonLink to="/contact?topic=programs">Ask about the next one</ButtonLink>
            </Card>
          )}
        </Split>
      </Band>
    </>
  );
}
