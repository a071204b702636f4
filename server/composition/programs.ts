import type { ProgramPorts } from '../../domain/programs/ports.ts';
import type { Base } from './base.ts';

export const composePrograms = (_base: Base): ProgramPorts => ({});
