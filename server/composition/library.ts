import type { LibraryPorts } from '../../domain/library/ports.ts';
import type { Base } from './base.ts';

export const composeLibrary = (_base: Base): LibraryPorts => ({});
