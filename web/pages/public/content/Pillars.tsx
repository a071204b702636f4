import { BriefcaseBusiness, HeartHandshake, Landmark, TrendingUp } from 'lucide-react';
import { Band } from '../../../components/index.ts';
import { Features } from './Features.tsx';

const pillars = [
  {
    icon: BriefcaseBusiness,
    title: 'Workforce Readiness & Upskilling',
    text: 'See which local jobs are changing, and plan training that moves residents into the next ones.',
  },
  {
    icon: TrendingUp,
    title: 'Economic Innovation & Opportunity',
    text: 'Help Main Street businesses adopt AI, and give new ones a place to start close to home.',
  },
  {
    icon: HeartHandshake,
    title: 'Community-Driven AI Solutions',
    text: 'Begin with the problems that residents name, then choose tools that fit your staff and budget.',
  },
  {
    icon: Landmark,
    title: 'Leadership Development & Policy Influence',
    text: 'Question vendors with confidence, and write rules that protect the public’s trust and data.',
  },
];

export const Pillars = () => (
  <Band
    tone="white"
    eyebrow="Four pillars"
    title="What an AI-ready community stands on"
    lead="Every program we run builds one of these."
  >
    <Features items={pillars} />
  </Band>
);
