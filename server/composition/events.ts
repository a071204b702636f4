import type { EventPorts } from '../../domain/events/ports.ts';
import type { Base } from './base.ts';

export const composeEvents = (_base: Base): EventPorts => ({});
