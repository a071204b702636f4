import type { DirectoryPorts } from '../../domain/directory/ports.ts';
import type { Base } from './base.ts';

export const composeDirectory = (_base: Base): DirectoryPorts => ({});
