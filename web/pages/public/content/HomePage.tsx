import type { Tier } from '../../../../domain/memberships/tier.ts';
import { useViewer } from '../../../app/page-context.ts';
import { Band, ButtonLink, Card, CheckList, Grid, Hero, Text } from '../../../components/index.ts';
import { Chips } from './Chips.tsx';
import { GeorgiaMap } from './GeorgiaMap.tsx';
import { MemberBanner } from './MemberBanner.tsx';
import { Pillars } from './Pillars.tsx';
import { ProgramSummary, type Summary } from './ProgramSummary.tsx';
import { Purpose } from './Purpose.tsx';
import { TierCards } from './TierCards.tsx';

const benefits = [
  'Member prices on programs',
  'Office hours for the question on your desk',
  'A members’ library of guides and templates',
  'A directory of peers, by county and sector',
];

const whoShouldJoin = [
  'Mayors and council members',
  'Workforce and economic development directors',
  'Chamber executives',
  'School and college administrators',
  'Nonprofit and faith leaders',
  'Tech advocates in underserved communities',
];

function JoinButton() {
  const viewer = useViewer();
  if (viewer?.subscribed)
    return (
      <ButtonLink to="/account" size="lg">
        Go to My Account
      </ButtonLink>
    );
  return (
    <ButtonLink to={viewer ? '/#membership' : '/auth'} size="lg">
      Join G.A.I.N.
    </ButtonLink>
  );
}

interface HomeProps {
  offers: Summary[];
  tiers: Tier[];
  banner: string;
}

export default function HomePage({ offers, tiers, banner }: HomeProps) {
  return (
    <>
      <Hero
        id="home"
        eyebrow="Georgia’s network for AI literacy"
        title={
          <>
            Get your community{' '}
            <Text as="span" tone="accent">
              ready for AI
            </Text>
          </>
        }
        lead="Practical training, tools and peers for the mayors, educators, chamber executives and nonprofit leaders who will decide how AI is used across Georgia. No technical background needed."
        actions={
          <>
            <JoinButton />
            <ButtonLink to="/programs" tone="secondary" size="lg">
              Explore Programs
            </ButtonLink>
          </>
        }
        aside={<GeorgiaMap />}
      >
        <Purpose />
      </Hero>
      <Pillars />
      <Band id="programs" eyebrow="Core programs" title="Learn it, then put it to work at home">
        <Grid as="ul" gap="lg">
          {offers.map((offer) => (
            <ProgramSummary key={offer.id} offer={offer} />
          ))}
        </Grid>
      </Band>
      <Band
        id="membership"
        tone="white"
        eyebrow="Membership"
        title="Join on your own, or bring your whole team"
      >
        <MemberBanner text={banner} />
        <TierCards tiers={tiers} />
        <Grid gap="lg">
          <Card tone="sunken" level={3} size="md" title="Membership Benefits">
            <CheckList items={benefits} />
          </Card>
          <Card tone="sunken" level={3} size="md" title="Who Should Join">
            <Chips items={whoShouldJoin} />
          </Card>
        </Grid>
      </Band>
    </>
  );
}
