import type { PeoplePorts } from '../../domain/people/ports.ts';
import type { Base } from './base.ts';

export const composePeople = (_base: Base): PeoplePorts => ({});
