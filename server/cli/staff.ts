import type { Command } from 'commander';
import type { Ports } from '../../domain/ports.ts';

/** Lines to print at the start while the site has no owner. */
export async function ownerNotice(_ports: Ports): Promise<string[]> {
  return [];
}

export function staffCommand(_gain: Command) {}
