import type { Needs } from '../ports.ts';

export async function seedPrograms(_ports: Needs<'clock'>) {}
