import type { Needs } from '../ports.ts';
import type { Tier } from './tier.ts';

const startingTiers: Tier[] = [
  {
    id: 'individual',
    name: 'Individual Leader',
    summary: 'For one leader who wants to understand AI and put it to work.',
    price: 39_700,
    benefits: [
      { text: 'Bootcamps', included: true },
      { text: 'Office hours', included: true },
      { text: 'Roundtables', included: false },
      { text: 'Toolkits', included: false },
    ],
  },
  {
    id: 'organization',
    name: 'City/Organization',
    summary: 'For a city, chamber, college or workforce board that learns as a team.',
    price: 99_700,
    benefits: [
      { text: 'Up to 5 participants', included: true },
      { text: 'All individual benefits', included: true },
      { text: 'Co-branded resources', included: true },
      { text: 'Priority support', included: true },
    ],
  },
];

export async function seedMemberships({ tiers }: Needs<'tiers'>) {
  for (const tier of startingTiers) await tiers.save(tier);
}
