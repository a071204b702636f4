import {
  stageNames,
  type OwnRegistration,
} from '../../../../domain/programs/list-registrations.ts';
import { Badge, type Tone } from '../../../components/index.ts';

const tones: Record<OwnRegistration['stage'], Tone> = {
  unpaid: 'caution',
  owned: 'positive',
  waiting: 'info',
  upcoming: 'positive',
  running: 'positive',
  over: 'neutral',
};

export const StageBadge = ({ stage }: Pick<OwnRegistration, 'stage'>) => (
  <Badge tone={tones[stage]}>{stageNames[stage]}</Badge>
);
