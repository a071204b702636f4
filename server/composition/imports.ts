import type { ImportPorts } from '../../domain/imports/ports.ts';
import type { Base } from './base.ts';

export const composeImports = (_base: Base): ImportPorts => ({});
