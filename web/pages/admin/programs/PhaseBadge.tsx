import type { Phase } from '../../../../domain/programs/show-cohorts.ts';
import { Badge, type Tone } from '../../../components/index.ts';

const tones: Record<Phase, Tone> = {
  Upcoming: 'info',
  'In progress': 'positive',
  Finished: 'neutral',
  Canceled: 'critical',
};

export const PhaseBadge = ({ phase }: { phase: Phase }) => (
  <Badge tone={tones[phase]}>{phase}</Badge>
);
