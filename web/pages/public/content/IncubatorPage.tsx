import type { Offer } from '../../../../domain/programs/list-offers.ts';
import {
  Band,
  ButtonLink,
  Card,
  CheckList,
  Facts,
  Grid,
  Hero,
  Notice,
  Text,
  TextLink,
} from '../../../components/index.ts';
import { Chips } from './Chips.tsx';
import { Registration } from './Registration.tsx';
import { Roadmap, RoadmapCalendar } from './Roadmap.tsx';
import { Split } from './Split.tsx';
import { ToolkitContents, type ToolkitItem } from './ToolkitContents.tsx';

const goals = [
  'Open an incubator in 30 days, in a room you already have',
  'Recruit a first cohort of 5 to 10 local entrepreneurs',
  'Teach founders to research, build and market with AI tools',
  'Bring your chamber, college, library and lenders around one project',
  'Close with a public demo day of 5-minute pitches',
];

const audiences = [
  'Mayors and city managers',
  'Economic development directors',
  'Chambers of commerce',
  'Workforce boards',
  'Colleges and school systems',
  'Nonprofit and faith leaders',
  'Tech advocates in underserved communities',
];

const techStack: [string, string][] = [
  ['AI assistant', 'Research, writing and planning'],
  ['Online forms', 'Applications and surveys'],
  ['Shared drive', 'Templates and founders’ work'],
  ['Website builder', 'A first page for each business'],
  ['Video meetings', 'Mentoring across the county'],
];

function Missing({ items }: { items: ToolkitItem[] }) {
  const missing = items.filter(({ ready }) => !ready).length;
  if (missing === 0) return null;
  return (
    <Notice tone="caution" title={`Not yet available: ${missing} of ${items.length} items`}>
      <TextLink to="/smart-incubator#toolkit">See which</TextLink>. The roadmap checklist is yours
      at once, and each item appears in your library when it is added.
    </Notice>
  );
}

export default function IncubatorPage({
  offer,
  items,
}: {
  offer: Offer | null;
  items: ToolkitItem[];
}) {
  return (
    <>
      <Hero
        eyebrow="Smart Community Incubator Toolkit"
        title="Open a business incubator, powered by AI, in 30 days"
        lead="A day-by-day plan that turns a spare room and a few partners into a place where local businesses start."
        actions={
          <ButtonLink to="/smart-incubator#registration" size="lg">
            Get Started
          </ButtonLink>
        }
        aside={<RoadmapCalendar />}
      />
      <Band tone="white">
        <Split eyebrow="Goals" title="What you will have done in a month">
          <Text as="div" size="lg">
            <CheckList items={goals} />
          </Text>
        </Split>
      </Band>
      <Band eyebrow="The roadmap" title="Four weeks, step by step">
        <Roadmap />
      </Band>
      <Band
        id="toolkit"
        tone="white"
        eyebrow="Toolkit contents"
        title="No blank pages to start from"
      >
        <ToolkitContents items={items} />
      </Band>
      <Band>
        <Grid gap="lg">
          <Card title="Who It’s For" tone="sunken">
            <Text tone="muted">
              Anyone who can convene a room. One person leads, and a small team helps.
            </Text>
            <Chips items={audiences} />
          </Card>
          <Card title="Core Tech Stack">
            <Facts items={techStack} />
          </Card>
        </Grid>
      </Band>
      <Band id="registration" tone="dark">
        <Split
          eyebrow="Registration"
          title="Start your 30 days"
          lead="Pay once, choose your own start date, and the roadmap becomes a checklist with a date for every step."
          beside={<Missing items={items} />}
        >
          {offer ? (
            <Registration offer={offer} />
          ) : (
            <Card>
              <Text>The toolkit is not on sale at the moment.</Text>
              <ButtonLink to="/contact?topic=programs">Ask us about it</ButtonLink>
            </Card>
          )}
        </Split>
      </Band>
    </>
  );
}
