import type { Needs } from '../ports.ts';

export async function seedEvents(_ports: Needs<'clock'>) {}
