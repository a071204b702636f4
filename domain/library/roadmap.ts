interface RoadmapStep {
  id: string;
  /** Counted from 1, the start date. */
  day: number;
  title: string;
  detail: string;
}

interface RoadmapWeek {
  id: string;
  week: number;
  title: string;
  goal: string;
  steps: RoadmapStep[];
}

const step = (id: string, day: number, title: string, detail: string) => ({
  id,
  day,
  title,
  detail,
});

/** The toolkit's 30 days. Saved progress names steps by id, so ids never change. */
export const roadmap: RoadmapWeek[] = [
  {
    id: 'week1',
    week: 1,
    title: 'Activate',
    goal: 'Gather your team, your partners and a place to meet.',
    steps: [
      step(
        'team',
        1,
        'Name a lead and a launch team',
        'Choose one person who answers for the launch, and two or three who can give it a few hours a week.',
      ),
      step(
        'needs',
        3,
        'Map local needs and assets',
        'List the businesses your community lacks, and the rooms, mentors and funds it already has.',
      ),
      step(
        'partners',
        5,
        'Sign up partners and a space',
        'Ask the chamber, library, college and a local lender for one specific commitment each.',
      ),
      step(
        'applications',
        7,
        'Open applications',
        'Publish a short form and share it where entrepreneurs already gather.',
      ),
    ],
  },
  {
    id: 'week2',
    week: 2,
    title: 'Setup',
    goal: 'Get the tools, the mentors and the first cohort ready.',
    steps: [
      step(
        'tools',
        9,
        'Set up the AI tools',
        'Create the accounts, test them on the room’s connection, and agree on what data stays out of them.',
      ),
      step(
        'mentors',
        11,
        'Recruit and brief mentors',
        'Find one mentor for every two founders, and agree on a weekly hour.',
      ),
      step(
        'cohort',
        13,
        'Select the first cohort',
        'Score applications against one rubric and invite 5 to 10 entrepreneurs.',
      ),
      step(
        'calendar',
        14,
        'Publish the calendar',
        'Send founders and mentors every date, demo day included.',
      ),
    ],
  },
  {
    id: 'week3',
    week: 3,
    title: 'Launch',
    goal: 'Put founders to work on real customers.',
    steps: [
      step(
        'kickoff',
        15,
        'Hold the kickoff',
        'Pair founders with mentors, and have each set one goal for demo day.',
      ),
      step(
        'customers',
        17,
        'Run the customer workshop',
        'Use AI to research the market, then check its answers with five real customers.',
      ),
      step(
        'build',
        19,
        'Run the build workshop',
        'Each founder drafts an offer, a price and a one-page website.',
      ),
      step(
        'check-in',
        21,
        'Check progress with mentors',
        'Review what customers said, and decide what to keep or change.',
      ),
    ],
  },
  {
    id: 'week4',
    week: 4,
    title: 'Showcase',
    goal: 'Show the community what was built, and plan the next round.',
    steps: [
      step(
        'invite',
        23,
        'Invite the community',
        'Ask officials, lenders, employers and local news to demo day.',
      ),
      step(
        'rehearse',
        26,
        'Rehearse the pitches',
        'Time each pitch and practice the questions that a lender would ask.',
      ),
      step(
        'demo-day',
        29,
        'Host demo day',
        'Each founder gives a 5-minute pitch and asks the room for one thing.',
      ),
      step(
        'report',
        30,
        'Report results and plan the next cohort',
        'Send partners a one-page report and set the next start date.',
      ),
    ],
  },
];
