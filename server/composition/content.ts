import type { ContentPorts } from '../../domain/content/ports.ts';
import type { Base } from './base.ts';

export const composeContent = (_base: Base): ContentPorts => ({});
